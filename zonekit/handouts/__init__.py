"""Documents made from Scenes: pictures, PDFs, web pages, Markdown and replays."""
