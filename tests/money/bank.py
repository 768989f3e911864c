"""A local stand-in for the European Central Bank, which serves its daily file in its own formats."""

import io
import threading
import zipfile
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

QUOTES = {"USD": "1.2000", "JPY": "160.00", "GBP": "0.80000", "CHF": "0.8800"}


def as_csv(day, quotes=QUOTES):
    return f"Date, {', '.join(quotes)}, \n{day:%d %B %Y}, {', '.join(quotes.values())}, \n".encode()


def zipped(content):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as files:
        files.writestr("eurofxref.csv", content)
    return archive.getvalue()


def as_zip(day, quotes=QUOTES):
    return zipped(as_csv(day, quotes))


def as_xml(day, quotes=QUOTES):
    cubes = "".join(f"\t\t\t<Cube currency='{code}' rate='{rate}'/>\n" for code, rate in quotes.items())
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01"
 xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref">
\t<gesmes:subject>Reference rates</gesmes:subject>
\t<gesmes:Sender><gesmes:name>European Central Bank</gesmes:name></gesmes:Sender>
\t<Cube>\n\t\t<Cube time='{day}'>\n{cubes}\t\t</Cube>\n\t</Cube>
</gesmes:Envelope>""".encode()


class Bank(ThreadingHTTPServer):
    """Answers with `status` and `body`. With `dripping`, the body never ends; with `cut`, it ends early."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Teller)
        self.url = f"http://127.0.0.1:{self.server_port}/eurofxref.zip"
        self.status, self.body, self.dripping, self.cut = 200, b"", False, False
        self.requests = 0
        self.asked, self.closed = threading.Event(), threading.Event()


class _Teller(BaseHTTPRequestHandler):
    def do_GET(self):
        bank = self.server
        bank.requests += 1
        bank.asked.set()
        self.send_response(bank.status)
        self.send_header("Content-Length", len(bank.body) + 10**6 * (bank.dripping or bank.cut))
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(bank.body)
            while bank.dripping and not bank.closed.wait(0.02):
                self.wfile.write(b" ")

    def log_message(self, *_):
        pass


@contextmanager
def open_bank():
    with Bank() as bank:
        threading.Thread(target=bank.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield bank
        finally:
            bank.closed.set()
            bank.shutdown()
