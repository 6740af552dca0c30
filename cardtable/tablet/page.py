"""The files of the tablet's page."""

from cardtable.assets import ASSETS
from cardtable.phone.web.page_text import PAGE as PHONE_PAGE
from cardtable.phone.web.site import Files, files_in
from cardtable.text import language_in_use

PAGE = ASSETS / "tablet"


def tablet_files() -> Files:
    """The scripts are served as they lie in `assets`, since they import the phone's links."""
    own, phone = files_in(PAGE, "tablet/"), files_in(PHONE_PAGE, "phone/")
    return {
        **own,
        **{name: file for name, file in phone.items() if name.startswith("phone/link/")},
        # It shows the window's own picture, so it keeps to the window's language.
        "index.html": lambda _browsers: own["tablet/index.html"](language_in_use()),
        "icon.svg": phone["phone/icon.svg"],
        "no_table.html": phone["phone/no_table.html"],
    }
