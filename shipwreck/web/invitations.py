"""An invitation as a link, and as a QR code."""


def join_url(base: str, token: str) -> str:
    """The token is in the fragment, which a link preview never sends."""
    return f"{base.rstrip('/')}/join#{token}"


def qr_code(url: str) -> list[str]:
    """Its rows, with a 1 for each dark module and the quiet border included."""
    import segno  # The window imports this module for every campaign.

    return ["".join(map(str, row)) for row in segno.make_qr(url).matrix_iter(border=4)]
