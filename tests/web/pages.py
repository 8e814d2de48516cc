"""Just enough of a browser: it reads a page's links and forms, and sends a form as it stands."""

from dataclasses import dataclass, field, replace
from html.parser import HTMLParser
from io import BytesIO
from urllib.parse import urljoin, urlsplit

from tests.table import words


@dataclass
class Form:
    method: str
    action: str
    multipart: bool
    sent: dict[str, list[str]] = field(default_factory=dict)
    """Every control by name, with what it would send. An unticked one sends nothing."""


class Page(HTMLParser):
    def __init__(self, client, response):
        super().__init__()
        self.client, self.response = client, response
        self.status, self.words = response.status_code, words(response)
        self.path = response.request.path
        self.url = response.request.full_path.removesuffix("?")
        self.forms, self.links, self.tags = [], [], []
        self._select = self._text = None
        self.feed(response.text)

    def __contains__(self, text):
        return text in self.words

    def __repr__(self):
        return f"<{self.status} {self.path}: {self.words}>"

    def handle_starttag(self, tag, pairs):
        attributes = dict(pairs)
        self.tags.append((tag, attributes))
        name = attributes.get("name")
        if tag == "a":
            self.links.append(urljoin(self.url, attributes["href"]))
        elif tag == "button" and "formaction" in attributes and not name:
            self.forms.append(replace(self.forms[-1], action=attributes["formaction"]))
        elif tag == "form":
            action = urljoin(self.url, attributes.get("action", "")).partition("#")[0]
            self.forms.append(
                Form(attributes.get("method", "get"), action, "enctype" in attributes)
            )
        elif tag in ("input", "select", "button", "textarea") and name:
            values = self.forms[-1].sent.setdefault(name, [])
            kind = attributes.get("type")
            if tag == "select":
                self._select, self._options = values, 0
            elif tag == "textarea":
                self._text = values
                values.append("")
            elif tag == "input" and (kind not in ("checkbox", "radio") or "checked" in attributes):
                values.append(attributes.get("value", ""))
        elif tag == "option" and self._select is not None:
            self._take_option(attributes)

    def _take_option(self, attributes):
        if not self._options:
            self._select.append(attributes["value"])
        elif "selected" in attributes:
            self._select[-1] = attributes["value"]
        self._options += 1

    def handle_data(self, data):
        if self._text is not None:
            self._text[-1] += data.removeprefix("\r\n")

    def handle_endtag(self, tag):
        self._text = None
        if tag == "select":
            self._select = None

    def forms_to(self, ending):
        return [form for form in self.forms if urlsplit(form.action).path.endswith(ending)]

    def form(self, ending=None, **holding):
        """The first form whose address ends so, by default the page's own."""
        for form in self.forms_to(ending or self.path):
            if all(form.sent.get(name) == [str(value)] for name, value in holding.items()):
                return form
        raise AssertionError(f"No form to {ending} with {holding} on {self}")

    def value(self, name):
        return next(iter(self.form().sent[name]), None)

    def send(self, form=None, **changes):
        """Change some controls and send the form. True and False tick and untick."""
        form = form if isinstance(form, Form) else self.form(form)
        assert changes.keys() <= form.sent.keys(), "The form has no such control."
        data = form.sent | {name: _typed(value) for name, value in changes.items()}
        if form.method == "get":
            return visit(self.client, urlsplit(form.action).path, query_string=data)
        kind = "multipart/form-data" if form.multipart else None
        sent = self.client.post(form.action, data=data, content_type=kind, follow_redirects=True)
        return Page(self.client, sent)

    def follow(self, part):
        return visit(self.client, next(link for link in self.links if part in link))


def visit(client, url, **options):
    return Page(client, client.get(url, follow_redirects=True, **options))


def page(table, path="", **query):
    return visit(table.client, table.url + path, query_string=query or None)


def group_page(table, path="", **query):
    return visit(table.client, table.group_url + path, query_string=query or None)


def _typed(value):
    if isinstance(value, bool):
        return ["y"] * value
    if isinstance(value, bytes):
        return [(BytesIO(value), "upload")]
    return value if isinstance(value, list) else [str(value)]
