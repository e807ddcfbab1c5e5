"""Plays rounds in the terminal through the real Caddy and nginx, set up from the files in packaging/server."""

import os
import resource
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE

from processes import (
    LOOPBACK,
    PATIENCE_SECONDS,
    connect,
    executable_argument,
    next_line,
    reserved_port,
    running,
    serving,
    until,
)

EXAMPLES = Path(__file__).parent.parent / "packaging/server"
PROXY = ("--proxy", LOOPBACK)
ROOMS = 60
PLAYERS = 1200
UPGRADE = (
    "Host: localhost\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
)


def play(executable: str, *arguments: str, entries: str = "") -> subprocess.CompletedProcess[str]:
    command = (executable, "play", *arguments)
    return subprocess.run(command, input=entries, check=False, capture_output=True, text=True, timeout=PATIENCE_SECONDS)


def play_a_round(executable: str, server: str) -> str:
    """Gives the room's link."""
    with running(executable, "play", "--invite", server, "--name", "Ada", stdin=PIPE, stdout=PIPE) as inviter:
        link = next_line(inviter)
        assert inviter.stdin
        inviter.stdin.write(b"a3\nb3\nc3\n")
        inviter.stdin.flush()
        guest = play(executable, "--join", link, "--name", "Ben", entries="a1\nb1\n")
    assert guest.stdout.endswith("X wins: 1, O wins: 0, ties: 0\n"), guest
    return link


def behind_caddy(executable: str, home: Path) -> None:
    port, public_port = reserved_port(), reserved_port()
    address = f"https://localhost:{public_port}"
    # Its own authority signs the certificate, and it asks nothing of the system or the internet.
    options = ["admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects", "ocsp_stapling off"]
    site = (EXAMPLES / "Caddyfile").read_text().replace("example.org {", f"{address} {{\n bind {LOOPBACK}")
    (home / "Caddyfile").write_text("\n".join(["{", *options, "}", site.replace(":8080", f":{port}")]))
    environment = os.environ | {name: str(home) for name in ("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")}
    with (
        serving(executable, home / "rooms", port, "--public-url", address, *PROXY),
        running("caddy", "run", cwd=home, env=environment, stderr=DEVNULL),
    ):
        until("Caddy's certificate", lambda: list(home.glob("caddy/certificates/local/localhost/*.crt")))
        until("an unknown issuer to be refused", lambda: "certificate" in play(executable, "--invite", address).stderr)
        os.environ["SSL_CERT_FILE"] = str(home / "caddy/pki/authorities/local/root.crt")
        assert play_a_round(executable, address).startswith(f"{address}/#room=")


@contextmanager
def nginx(home: Path, public_port: int, ports: list[int]) -> Iterator[None]:
    """A third server takes half of the second's share."""
    rules = (EXAMPLES / "nginx.conf").read_text()
    if len(ports) == 3:
        rules = rules.replace(f"* {LOOPBACK}:8082;", f"25% {LOOPBACK}:8082; * {LOOPBACK}:8083;")
    for usual, port in enumerate([public_port, *ports], start=8080):
        rules = rules.replace(f":{usual};", f":{port};")
    scratch = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    rules = rules.replace("worker_processes auto;", "worker_processes 1; daemon off; pid nginx.pid;")
    # Every try at a server that has been killed is an error.
    rules = "error_log stderr crit;\n" + rules
    (home / "nginx.conf").write_text(rules.replace("http {", f"http {{ {scratch}"))
    with running("/usr/sbin/nginx", "-p", str(home), "-c", "nginx.conf", "-e", "stderr"):
        until("nginx", lambda: connect(public_port)).close()
        yield


@contextmanager
def behind_nginx(executable: str, home: Path, public_port: int, folders: str) -> Iterator[None]:
    """Each letter of `folders` names the data folder of one server."""
    ports = [reserved_port() for _ in folders]
    with ExitStack() as stack:
        for folder, port in zip(folders, ports, strict=True):
            stack.enter_context(serving(executable, home / folder, port, *PROXY))
        stack.enter_context(nginx(home, public_port, ports))
        yield


def fill_a_school(executable: str, home: Path) -> None:
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    port = reserved_port()
    with behind_nginx(executable, home, port, "ab"), ExitStack() as players:
        # Only now, so that nginx has to raise its own limit.
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        for number in range(PLAYERS):
            player = players.enter_context(until("a connection", lambda: connect(port)))
            player.sendall(f"GET /rooms/{number:08} HTTP/1.1\r\n{UPGRADE}\r\n".encode())
            assert player.recv(1024).startswith(b"HTTP/1.1 101"), f"player {number + 1} was refused"


def count_found(executable: str, links: list[str]) -> int:
    visits = [play(executable, "--join", link, "--name", "Ben") for link in links]
    assert all("X wins: 1" in visit.stdout or "no such room" in visit.stderr for visit in visits), visits
    return sum(visit.returncode == 0 for visit in visits)


def add_a_third_server(executable: str, home: Path) -> int:
    """Gives how many rooms go missing if the third starts empty."""
    port = reserved_port()
    with behind_nginx(executable, home, port, "ab"):
        links = [play_a_round(executable, f"{LOOPBACK}:{port}") for _ in range(ROOMS)]
    with behind_nginx(executable, home, port, "abe"):
        missing = ROOMS - count_found(executable, links)
    assert 0 < missing < ROOMS * 0.6, missing
    shutil.copytree(home / "b", home / "c")
    with behind_nginx(executable, home, port, "abc"):
        assert count_found(executable, links) == ROOMS
    return missing


def main() -> None:
    executable = executable_argument(__doc__)
    with tempfile.TemporaryDirectory() as home:
        os.environ["TICTACTOE_DATA_DIR"] = home
        behind_caddy(executable, Path(home))
        fill_a_school(executable, Path(home))
        missing = add_a_third_server(executable, Path(home))
    print(f"played over wss through Caddy, and nginx held {PLAYERS} sockets")
    print(f"behind nginx, an empty third server missed {missing} of {ROOMS} rooms, a copy none")


if __name__ == "__main__":
    main()
