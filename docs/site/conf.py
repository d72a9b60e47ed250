"""Sphinx's settings."""

project = html_title = "zonekit"
extensions = ["myst_nb"]
html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["site.css"]
html_copy_source = html_show_copyright = html_use_index = False
html_theme_options = {
    "light_css_variables": {
        "color-brand-primary": "#9c2f21",
        "color-brand-content": "#9c2f21",
        "color-brand-visited": "#9c2f21",
        "color-background-primary": "#fffdf8",
        "color-background-secondary": "#f6f0e2",
        "color-code-background": "#f6f0e2",
        "font-stack--headings": "Georgia, serif",
    },
    "dark_css_variables": {
        "color-brand-primary": "#f0a08c",
        "color-brand-content": "#f0a08c",
        "color-brand-visited": "#f0a08c",
        "color-code-background": "#202020",
    },
}
highlight_language = "text"
smartquotes = False  # they would turn the dashes of --flags
myst_heading_anchors = 4  # GitHub's, so that one link serves both
myst_enable_extensions = ["html_image"]
myst_update_mathjax = False
nb_execution_mode = "off"  # pages.py has run them, each in a campaign folder
