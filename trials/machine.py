"""A virtual PC with a screen, a keyboard, a sound card and a root shell on a serial port."""

import json
import os
import re
import select
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image, ImageOps

T = TypeVar("T")
PATIENCE_SECONDS = 900  # every instruction is emulated
KERNEL_OPTIONS = "root=/dev/vda rw quiet mitigations=off norandmaps systemd.debug_shell=ttyS0"
TV, USB = "virtio-gpu-pci,xres=1280,yres=720", ("qemu-xhci", "usb-kbd")
DEVICES = (TV, *USB, "intel-hda", "hda-output,audiodev=tv")


class Failed(Exception):
    pass


def check(holds: object, what: str) -> None:
    if not holds:
        raise Failed(what)
    print(f"  ok: {what}", flush=True)


def until(what: str, attempt: Callable[[], T]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        began = time.monotonic()
        if (result := attempt()) or began > deadline:
            break
        time.sleep(max(1, time.monotonic() - began))  # an attempt takes the processor from the machine
    check(result, what)
    return result


class Machine:
    """Boots the first of `disks`, which are in `work`. Leaving the `with` block cuts the power."""

    def __init__(
        self,
        work: Path,
        kernel_options: str = "",
        network: bool = False,
        devices: tuple[str, ...] = DEVICES,
        disks: tuple[str, ...] = ("disk.img",),
        real_time: bool = False,
    ) -> None:
        self.work = work
        sockets = {name: work / f"{name}.sock" for name in ("monitor", "shell")}
        for path in sockets.values():
            path.unlink(missing_ok=True)
        options = {
            "-accel": "tcg,tb-size=1024",
            # Unless it is timed, its clock counts its instructions, so a busy host trips no timeout.
            **({"-smp": "2"} if real_time else {"-icount": "shift=1"}),
            "-m": "1024",
            "-display": "none",
            "-vga": "none",
            "-nic": "user,model=virtio-net-pci" if network else "none",
            "-kernel": max((work / "root/boot").glob("vmlinuz-*")),
            "-initrd": max((work / "root/boot").glob("initrd.img-*")),
            "-append": f"{KERNEL_OPTIONS} {kernel_options}",
            "-audiodev": f"wav,id=tv,path={work}/sound.wav",
            "-qmp": f"unix:{sockets['monitor']},server=on,wait=off",
            "-serial": f"unix:{sockets['shell']},server=on,wait=off",
        }
        words = [str(word) for pair in options.items() for word in pair]
        for device in devices:
            words += ["-device", device]
        for disk in disks:
            words += [
                "-drive",
                f"file={work / disk},format={'qcow2' if '.qcow2' in disk else 'raw'},if=virtio",
            ]
        self.process = subprocess.Popen(["qemu-system-x86_64", *words])
        self._sockets = sockets

    def __enter__(self) -> "Machine":
        try:
            until("QEMU starts", lambda: all(path.exists() for path in self._sockets.values()))
            self._monitor = _connect(self._sockets["monitor"]).makefile("rw")
            self._shell = _connect(self._sockets["shell"])
            self.ask("qmp_capabilities")
            self._read_shell(r"# $")
            self.run("stty -echo cols 500; export SYSTEMD_PAGER= SYSTEMD_COLORS=0 TERM=dumb LANG=C.UTF-8")
        except BaseException:
            self.process.kill()
            raise
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        try:
            if kind is Failed and self.process.poll() is None:
                self.screenshot("failure")
                print(self.run("journalctl --boot --lines 60 --unit 'buzzdeck*'"))
        finally:
            self.process.kill()
            self.process.wait()

    def ask(self, command: str, **arguments: object) -> Any:
        print(json.dumps({"execute": command, "arguments": arguments}), file=self._monitor, flush=True)
        for reply in map(json.loads, self._monitor):
            if "error" in reply:
                raise Failed(f"{command}: {reply['error']['desc']}")
            if "return" in reply:
                return reply["return"]
        raise Failed("QEMU has ended")

    def run(self, command: str) -> str:
        self._shell.sendall(f"printf '<%s>' begin; {{ {command}\n}} 2>&1 | cat; printf '<%s>' end\n".encode())
        return self._read_shell(r"<end>").partition("<begin>")[2].partition("<end>")[0].strip()

    def press(self, *keys: str) -> None:
        for key in keys:
            self.ask("send-key", keys=[{"type": "qcode", "data": key}])
            with suppress(Failed, ConnectionError):  # the key may have switched it off
                self.run("sleep 1.5")

    def screenshot(self, name: str) -> Image.Image:
        self.ask("screendump", filename=str(self.work / "screen.ppm"))
        picture = Image.open(self.work / "screen.ppm").convert("RGB")
        picture.save(self.work / f"{name}.png")
        return picture

    def look(self, name: str, words: str) -> Image.Image | None:
        """The screen, if these words can be read off it. It is kept as `name`.png."""
        picture = self.screenshot(name)
        ImageOps.invert(picture.convert("L")).save(self.work / "screen.pgm")
        command = ["tesseract", str(self.work / "screen.pgm"), "-", "--psm", "11"]
        one_core = os.environ | {"OMP_THREAD_LIMIT": "1"}
        text = subprocess.run(command, env=one_core, capture_output=True, text=True, check=True).stdout
        return picture if "".join(words.lower().split()) in "".join(text.lower().split()) else None

    def see(self, name: str, words: str) -> Image.Image:
        picture = until(f"the screen says “{words}”", lambda: self.look(name, words))
        assert picture
        return picture

    def plug_in_serial_adapter(self) -> socket.socket:
        """Returns its far end. It stays plugged in for as long as the machine runs."""
        path = self.work / "serial.sock"
        path.unlink(missing_ok=True)
        address = {"type": "unix", "data": {"path": str(path)}}
        backend = {"type": "socket", "data": {"addr": address, "server": True, "wait": False}}
        self.ask("chardev-add", id="adapter", backend=backend)
        self._adapter = _connect(path)  # QEMU unplugs it when this closes
        self.ask("device_add", driver="usb-serial", chardev="adapter")
        return self._adapter

    def _read_shell(self, ending: str) -> str:
        heard = b""  # decoded as a whole, because a letter's bytes can arrive apart
        while not re.search(ending, text := heard.decode(errors="replace").replace("\r", "")):
            self._wait_for_the_shell()
            if not (data := self._shell.recv(65536)):
                raise Failed("QEMU has ended")
            heard += data
        return text

    def _wait_for_the_shell(self) -> None:
        """While it counts instructions, QEMU can fall asleep with an idle machine until it is spoken to."""
        deadline = time.monotonic() + 6 * PATIENCE_SECONDS
        while not select.select([self._shell], [], [], 5)[0]:
            if time.monotonic() > deadline:
                raise TimeoutError("The machine's shell doesn't answer.")
            self.ask("query-status")


def _connect(path: Path) -> socket.socket:
    line = socket.socket(socket.AF_UNIX)
    line.settimeout(6 * PATIENCE_SECONDS)
    line.connect(str(path))
    return line
