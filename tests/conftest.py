from tests.browsing import browser, lab, lab_server, page  # noqa: F401
