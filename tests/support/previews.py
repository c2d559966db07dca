"""Answer a list's preview as a browser would."""

from html.parser import HTMLParser


class _Form(HTMLParser):
    def __init__(self):
        super().__init__()
        self.fields, self._inside, self._select = {"ticked": []}, False, None
        self._cell = None

    def handle_data(self, data):
        if self._cell:
            self.fields[self._cell] += data

    def handle_endtag(self, tag):
        self._cell = None

    def handle_starttag(self, tag, attributes):
        own = dict(attributes)
        if tag == "form":
            self._inside = own.get("id") == "preview"
        elif not self._inside:
            return
        elif tag == "textarea":
            self._cell, self.fields[own["name"]] = own["name"], ""
        elif tag == "select":
            self._select = own["name"]
        elif tag == "option" and "selected" in own:
            self.fields[self._select] = own["value"]
        elif tag == "input" and ("checked" in own or own.get("type") not in ("checkbox", "radio")):
            if own["name"] == "ticked":
                self.fields["ticked"].append(own["value"])
            else:
                self.fields[own["name"]] = own.get("value", "")


def form_of(response):
    form = _Form()
    form.feed(response.text)
    assert "list" in form.fields, "This is no preview."
    return form.fields


def answer(client, url, preview, changes):
    return client.post(url + "players/import", data=form_of(preview) | changes)


def accept(client, url, preview, changes=()):
    return answer(client, url, preview, {"accept": "yes", **dict(changes)})
