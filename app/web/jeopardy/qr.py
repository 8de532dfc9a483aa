import segno
from markupsafe import Markup


def qr_code(url: str) -> Markup:
    # make_qr, because plain make may give a Micro QR, which phones cannot read.
    code = segno.make_qr(url, error="m")
    return Markup(
        code.svg_inline(omitsize=True, light="#fff", border=3, svgclass="qr", title="QR code for " + url)
    )
