"""The web server: the page and its files, the links to phones, and the guards on both."""
