"""Makes files' permissions hold for root as they do for anyone else."""

import ctypes
import os

CAPABILITY_VERSION = 0x20080522
CAP_DAC_OVERRIDE = 1
PR_SET_NO_NEW_PRIVS = 38


def obey() -> None:
    """Gives up the right to write to anything, for this process and all that it starts."""
    if os.geteuid() != 0:
        return
    libc = ctypes.CDLL(None, use_errno=True)
    header = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION, 0)
    sets = (ctypes.c_uint32 * 6)()  # effective, permitted and inheritable: low words, then high
    failed = libc.capget(header, sets)
    for index in range(3):
        sets[index] &= ~(1 << CAP_DAC_OVERRIDE)
    # Without the second, root would get the right back with each program that it started.
    if failed or libc.capset(header, sets) or libc.prctl(PR_SET_NO_NEW_PRIVS, *map(ctypes.c_ulong, (1, 0, 0, 0))):
        raise OSError(ctypes.get_errno(), "permissions cannot be made to hold for root")
