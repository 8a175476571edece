"""The text of a web page, as a platform exports what a student typed into its text box."""

from html.parser import HTMLParser

LINE_TAGS = {"br", "p", "div", "li", "tr", "pre"}
HEADING_TAGS = {"title", "h1"}  # where Canvas puts the names of the assignment and the student


class TypedText(HTMLParser):
    """Collects what a student typed into a platform's text box, from the page that holds it."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.is_in_heading = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in HEADING_TAGS:
            self.is_in_heading = True
        elif tag in LINE_TAGS:
            self.pieces.append("\n")

    def handle_endtag(self, tag: str) -> None:
        if tag in HEADING_TAGS:
            self.is_in_heading = False

    def handle_data(self, data: str) -> None:
        is_layout = "\n" in data and data.isspace()  # it would double the lines of a drawn map
        if not self.is_in_heading and not is_layout:
            self.pieces.append(data)


def text_of_page(page: str) -> str:
    parser = TypedText()
    parser.feed(page)
    parser.close()
    return "".join(parser.pieces)
