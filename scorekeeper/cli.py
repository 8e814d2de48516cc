"""The command line."""

import io
import json
import sys
from collections.abc import Callable
from ipaddress import ip_network
from pathlib import Path
from typing import Any, BinaryIO

import click

from scorekeeper import create_app, paths
from scorekeeper.golf.errors import GolfError
from scorekeeper.golf.rules.presets import DEFAULT, PRESETS
from scorekeeper.golf.rules.rule_set import Rules
from scorekeeper.golf.rules.specs import parse_rules, resolve_rules
from scorekeeper.golf.scoring.score import Score, score_stored
from scorekeeper.photo import extra
from scorekeeper.store.errors import StartupError, UnavailableError
from scorekeeper.text.language import listing
from scorekeeper.text.receipts import score_lines, score_report

Command = Callable[..., None]

# The commands import the web stack only when they need it: it takes most of a second to load.


def _option(name: str, **settings: Any) -> Callable[[Command], Command]:
    variable = f"SCOREKEEPER_{name.upper().replace('-', '_')}"
    return click.option(f"--{name}", envvar=variable, show_envvar=True, **settings)


def _check_proxies(_ctx: click.Context, _option: click.Parameter, value: str | None) -> str | None:
    # uvicorn accepts a malformed value, and then silently trusts no proxy.
    try:
        for network in value.split(",") if value and value != "*" else ():
            ip_network(network.strip())
    except ValueError:
        raise click.BadParameter("give addresses or networks, as in 127.0.0.1,10.0.0.0/8") from None
    return value


_host = _option("host", default="0.0.0.0", help="The interface to listen on. Default: all of them.")
_data = _option("data", metavar="DIR", help="The folder for the SQLite file.")
_database = _option("database", metavar="URL", help="A postgresql:// URL, in place of SQLite.")
_port = _option("port", type=click.IntRange(0, 65535), default=9180, show_default=True)
_address = _option("address", help="The host or URL that links carry. It may have a path.")


class _Commands(click.Group):
    """Makes `serve` the default command, and turns our errors into messages and exit codes."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        serving = not args or (args[0].startswith("-") and args[0] not in ("--help", "--version"))
        return super().parse_args(ctx, ["serve", *args] if serving else args)

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except GolfError as error:
            click.echo(error, err=True)
            ctx.exit(2)
        except StartupError as error:
            raise click.ClickException(str(error)) from None
        except UnavailableError as error:
            raise click.ClickException(f"The database cannot be used: {error}") from None


@click.group(cls=_Commands)
@click.version_option(package_name="golf-scorekeeper")
def main() -> None:
    """Keep score for the card game Golf. With no command, serve."""


@main.command()
@_host
@_port
@_data
@_database
@_address
@_option("workers", type=click.IntRange(1, 64), default=1, help="How many processes to run.")
@_option(
    "trusted-proxy",
    metavar="IPS",
    callback=_check_proxies,
    help="Believe X-Forwarded-For and -Proto from these addresses.",
)
@_option("group-limit", type=click.IntRange(0), help="New groups an hour an address; 0 is off.")
@_option("private", is_flag=True, help="Only the host may start or import a new group.")
def serve(host: str, port: int, workers: int, trusted_proxy: str | None, **config: Any) -> None:
    """Start the app, creating or upgrading its database."""
    from scorekeeper.server.running import run

    run({name.upper(): value for name, value in config.items()}, host, port, workers, trusted_proxy)


# A number-deck hand may begin with -5, which is not an option.
@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("cards", nargs=-1)
@click.option("--photo", type=click.File("rb"), help="Score each hand in a photo instead.")
@_option("rules", default=DEFAULT, metavar="NAME|FILE", help=f"{', '.join(PRESETS)}, or JSON.")
@_option("json", is_flag=True, help="Print what the API answers.")
def score(cards: tuple[str, ...], photo: BinaryIO | None, rules: str, **flags: bool) -> None:
    """Explain the score of a hand such as "5 K J / 5 2 9"."""
    if bool(cards) == bool(photo):
        raise click.UsageError("Give either CARDS or --photo FILE.")
    if photo:
        _score_photo(photo, _rules(rules), flags["json"])
        return
    scored = score_stored(" ".join(cards), _rules(rules))
    if flags["json"]:
        click.echo(json.dumps(score_report(scored)))
    else:
        _explain(scored)


def _score_photo(photo: BinaryIO, rules: Rules, as_json: bool) -> None:
    extra.check_readable(rules)
    from scorekeeper.photo.reading import UNKNOWN, read_photo

    report = read_photo(photo.read(extra.MAX_BYTES + 1), rules).report()
    for hand in report["hands"]:
        hand["total"] = (
            None if UNKNOWN in hand["cards"] else score_stored(hand["cards"], rules).total
        )
    if as_json:
        click.echo(json.dumps(report))
        return
    if report["advice"]:
        raise GolfError(report["advice"])
    for number, hand in enumerate(report["hands"], 1):
        if number > 1:
            click.echo()
        click.echo(f"Hand {number}: {hand['cards']}")
        if hand["total"] is not None:
            _explain(score_stored(hand["cards"], rules))
        if unsure := [f"card {slot + 1}" for slot in hand["unsure"]]:
            click.echo(f"Check {listing(unsure)} against the table.")


def _explain(scored: Score) -> None:
    rows = [*((line.text, line.points) for line in score_lines(scored)), ("Total", scored.total)]
    width = max(len(text) for text, _ in rows)
    for text, points in rows:
        click.echo(f"{text.replace('−', '-'):{width}}  {points:4}")


@main.command("host-link")
@click.option("--new", is_flag=True, help="Replace the link. The old one stops working.")
@_host
@_port
@_data
@_database
@_address
def host_link(new: bool, host: str, port: int, **config: Any) -> None:
    """Print the link that lists every group. It is not for sharing."""
    from scorekeeper.store import groups, keys
    from scorekeeper.store.models import db
    from scorekeeper.web.links import server_root

    with create_app({name.upper(): value for name, value in config.items()}).app_context():
        if new:
            keys.replace_host_key()
        click.echo(f"{server_root(host, port)}/host/{keys.host_key()}")
        if not groups.latest(0, 1):
            click.echo(f"There are no games in {db.engine.url.database} yet.", err=True)
        db.engine.dispose()


@main.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@_data
@_database
def backup(file: Path, data: str | None, database: str | None) -> None:
    """Copy the SQLite database to FILE, and check the copy. Safe while the server runs."""
    from scorekeeper.store.backup import back_up

    back_up(_sqlite_file(data, database), file)
    click.echo(f"Backed up to {file}. It holds every group’s links, so keep it private.")


@main.command("restore")
@click.argument("file", required=False, type=click.Path(dir_okay=False, path_type=Path))
@_data
@_database
def restore_backup(file: Path | None, data: str | None, database: str | None) -> None:
    """Put the backup FILE in the SQLite database's place. With no FILE, list the backups."""
    from scorekeeper.store.backup_files import folder_for
    from scorekeeper.store.restore import restore

    target = _sqlite_file(data, database)
    if not file:
        _list_backups(target)
        return
    listed = folder_for(target) / file
    games, replaced = restore(listed if listed.exists() and not file.exists() else file, target)
    click.echo(f"Restored {games:,} {'game' if games == 1 else 'games'} to {target}.")
    if replaced:
        click.echo(f"The database that was there is kept as {replaced}.")


def _list_backups(database: Path) -> None:
    from scorekeeper.store import backup_files

    folder = backup_files.folder_for(database)
    if not (backups := backup_files.listed(database)):
        raise StartupError(
            f"There are no backups in {folder}. Give the server’s --data, or a FILE."
        )
    row = "{:16}  {:>6}  {:>6}  {:>12}  {}".format
    click.echo(f"Backups in {folder}\n")
    click.echo(row("Made", "Groups", "Games", "Erased games", "File"))
    for made_at, _, file in backups:
        held = backup_files.contents(file)
        counts = (held.groups, len(held.games), len(held.erased_games)) if held else "???"
        click.echo(row(f"{made_at:%Y-%m-%d %H:%M}", *counts, file.name))
    if newest := backup_files.newest_with_games(database):
        click.echo("\nStop the server, and name one. This restores the newest that has games:")
        click.echo(backup_files.restore_command(database, newest))


def _sqlite_file(data: str | None, database: str | None) -> Path:
    from scorekeeper.store.database import database_url, sqlite_file

    url = database_url(database, Path(data or paths.default_data()).expanduser())
    if not (file := sqlite_file(url)):
        raise StartupError("This is for SQLite only. For PostgreSQL use pg_dump and pg_restore.")
    return file


def _rules(name: str) -> Rules:
    if name.lstrip().startswith("{"):
        return parse_rules(name)
    try:
        if name in PRESETS or not (Path(name).suffix or Path(name).exists()):
            return resolve_rules(name)
        return parse_rules(Path(name).read_text(encoding="utf-8-sig", errors="replace"))
    except OSError as error:
        raise GolfError(f"Cannot read the rules in {name}: {error.strerror}.") from None
