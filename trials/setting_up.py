"""A part of wifi.py: an owner with no SSH sets the box up. The second radio is now the venue's router."""

import json
from pathlib import Path
from typing import Any

import vm
from machine import Machine, check, until

NAME, PASSWORD = """--ask: "Joe's" \\ 🍺""", r" a\b:c $d "
WPA2 = "key_mgmt=WPA-PSK", "proto=RSN", "pairwise=CCMP", f'psk="{PASSWORD}"'
AT_THE_VENUE = "ip netns exec phone"
PAGE = "python3 /root/owner.py"
SAVED = "/etc/NetworkManager/system-connections"


def write(machine: Machine, path: str, text: str) -> None:
    machine.run(f"cat >{path} <<'END'\n{text}\nEND")


def ask(machine: Machine, do: str, **fields: object) -> str:
    return machine.run(f"{PAGE} /host/box <<'END'\n{json.dumps({'do': do, **fields})}\nEND")


def page(machine: Machine) -> dict[str, Any]:
    return json.loads(machine.run("cat /run/owner.json 2>/dev/null") or "null") or {}


def do(machine: Machine, what: str, **fields: object) -> dict[str, Any]:
    """Asks, presses CORRECT, and returns the outcome."""
    answer = ask(machine, what, **fields)
    check(answer == "{}", f"the page asks to {what}: {answer}")
    until("the TV asks", lambda: page(machine).get("asking"))
    machine.run("sleep 3")  # a press that comes sooner is ignored
    machine.screenshot(f"set-up-{what}")
    machine.press("right")
    outcome: dict[str, Any] = until("the page hears how it went", lambda: page(machine).get("outcome"))
    print(f"  it says: {outcome['text']}")
    return outcome


def join(machine: Machine, password: str, name: str = NAME, hidden: bool = False) -> str:
    network = {"name": name, "security": "wpa-psk" if password else "open", "password": password}
    return str(do(machine, "join", network=network | {"hidden": hidden})["text"])


def is_on(machine: Machine, addresses: str) -> bool:
    return f"inet {addresses}" in machine.run("ip -4 address show wlan0")


def start_router(machine: Machine, *lines: str) -> None:
    network = "\n".join([f"ssid={NAME.encode().hex()}", "mode=2", "frequency=2437", *lines])
    write(machine, "/run/router.conf", f"network={{\n{network}\n}}")
    machine.run("systemctl stop phone router")
    machine.run(f"systemd-run --unit router {AT_THE_VENUE} wpa_supplicant -i wlan1 -c /run/router.conf")
    until("the venue has Wi-Fi", lambda: f"ssid {NAME[:5]}" in machine.run(f"{AT_THE_VENUE} iw wlan1 info"))


def reach_the_page(machine: Machine) -> None:
    write(machine, "/root/owner.py", (Path(__file__).with_name("guest") / "owner.py").read_text())
    start_router(machine, *WPA2)
    machine.run("ip -n phone address flush dev wlan1; ip -n phone address add 192.168.88.1/24 dev wlan1")
    leases = "--port=0 --interface=wlan1 --dhcp-range=192.168.88.10,192.168.88.20 --leasefile-ro"
    machine.run(f"systemd-run {AT_THE_VENUE} dnsmasq --keep-in-foreground {leases}")
    machine.run(f": >{vm.SETTINGS}; systemctl restart buzzdeck")
    machine.see("set-up-home", "New game")
    open_set_up(machine)
    pair(machine)


def open_set_up(machine: Machine) -> None:
    def is_on_its_row() -> object:
        machine.press("up")
        machine.run("sleep 1")
        return machine.look("set-up-options", "Turns phones")

    machine.press("left")
    until("Options has a row for it", is_on_its_row)
    machine.press("right")
    machine.see("set-up-way-in", "Start own Wi-Fi")


def pair(machine: Machine) -> None:
    machine.press("down")
    until("PASS starts the box's own Wi-Fi", lambda: is_on(machine, "10.42."))
    machine.see("set-up-own-wifi", "Scan the")
    machine.run(f"systemd-run {PAGE} line")
    machine.see("set-up-pairing", "asks to be host")
    machine.press("right")
    until("the page is a host's", lambda: page(machine))


def see_the_venue(machine: Machine) -> None:
    found = json.loads(ask(machine, "networks"))
    seen = [(each["name"], each["security"]) for each in found["nearby"]]
    check(seen == [(NAME, "wpa-psk")], f"the venue's network is listed, by its name: {found}")


def join_the_venue(machine: Machine) -> None:
    machine.run(f"echo 'wifi = true' >{vm.SETTINGS}")  # which a join overrules
    check("password is wrong" in join(machine, "not this one"), "a wrong password is named")
    until("the box is back on its own Wi-Fi", lambda: is_on(machine, "10.42."))
    check(not machine.run(f"ls {SAVED}"), "and has saved nothing")
    check("is on" in join(machine, PASSWORD) and is_on(machine, "192.168.88."), "the right one joins")
    machine.see("set-up-joined", "192.168.88.")
    check(not machine.run("journalctl --boot --output cat | grep -F 'b:c $d'"), "no log has the password")
    machine.run("systemctl stop NetworkManager wpa_supplicant; ip address flush dev wlan0")
    machine.run("systemctl start NetworkManager")
    until("it joins again by itself, with the saved password", lambda: is_on(machine, "192.168.88."))


def change_networks(machine: Machine) -> None:
    said = join(machine, PASSWORD, "Nowhere", hidden=True)
    check("in range" in said and "is back on" in said, "a name that isn't there goes back to the venue's")
    start_router(machine, "key_mgmt=NONE", "ignore_broadcast_ssid=1")
    check("is on" in join(machine, "", hidden=True), "it joins a hidden, open network")
    known = json.loads(ask(machine, "networks"))["known"]
    check([each["name"] for each in known] == [NAME], f"which takes the old one's place: {known}")
    do(machine, "forget", id=known[0]["uuid"])
    check(not machine.run(f"ls {SAVED}") and not is_on(machine, "192.168.88."), "and forgets it")
    start_router(machine, *WPA2)


def restore_a_backup(machine: Machine) -> None:
    link = do(machine, "download")["link"]
    machine.run(f"{PAGE} {link} </dev/null >/run/backup.zip")
    check("in use" in do(machine, "change", values={"wifi": True})["text"], "a setting restarts the box")
    until("on its own Wi-Fi", lambda: is_on(machine, "10.42."))
    check("holds" in machine.run(f"{PAGE} /host/box-backup </run/backup.zip"), "the backup is checked")
    check("is restored" in do(machine, "restore")["text"], "and restored")
    until("the way in has stayed", lambda: is_on(machine, "10.42."))
    see_the_venue(machine)


def set_it_up(machine: Machine) -> None:
    reach_the_page(machine)
    see_the_venue(machine)
    join_the_venue(machine)
    change_networks(machine)
    restore_a_backup(machine)
