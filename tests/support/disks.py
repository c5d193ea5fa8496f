"""Disks that really refuse a write, with nothing of ours patched."""

import ctypes
import os
import sys
from contextlib import contextmanager
from unittest.mock import patch

import pytest

_OVERRIDES_PERMISSIONS = 1 << 1
_CAPABILITIES_VERSION = 0x20080522


@contextmanager
def full(_folder):
    """No file may grow past a kilobyte, so a save fails when it is partly written."""
    resource = pytest.importorskip("resource")
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    with patch.object(sys, "dont_write_bytecode", True):
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, usual[1]))
        try:
            yield "File too large"
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)


@contextmanager
def _bound_by_permissions():
    """Root may write anywhere, unless it lays that power down."""
    if os.geteuid():
        yield
        return
    if sys.platform != "linux":
        pytest.skip("no folder is read-only for root")
    libc, header, powers = (
        ctypes.CDLL(None),
        (ctypes.c_uint32 * 2)(_CAPABILITIES_VERSION),
        (ctypes.c_uint32 * 6)(),
    )
    assert libc.capget(header, powers) == 0
    usual = powers[0]
    powers[0] &= ~_OVERRIDES_PERMISSIONS
    assert libc.capset(header, powers) == 0
    try:
        yield
    finally:
        powers[0] = usual
        libc.capset(header, powers)


@contextmanager
def read_only(folder):
    if sys.platform == "win32":
        pytest.skip("Windows ignores a folder's mode")
    folder.chmod(0o555)
    try:
        with _bound_by_permissions():
            yield "Permission denied"
    finally:
        folder.chmod(0o755)
