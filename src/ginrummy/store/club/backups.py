"""Leave to download one backup. It is a one-time link, so that any process can honour it."""

from datetime import timedelta

from sqlalchemy import Connection

from ginrummy.accounts.links import Purpose
from ginrummy.accounts.player import PlayerId
from ginrummy.errors import ForbiddenError
from ginrummy.messages import Message
from ginrummy.store.accounts.links import check_link, make_link, use_link
from ginrummy.store.accounts.sign_ins import Credentials, require_credentials_current
from ginrummy.store.club.log import log_act

BACKUP = Purpose("backup", "/organiser/backups", timedelta(minutes=5))


def allow_backup(connection: Connection, checked: Credentials, at_ms: int) -> str:
    require_credentials_current(connection, checked)
    return make_link(connection, BACKUP, checked.player_id, at_ms)


def check_backup_link(connection: Connection, organiser_id: PlayerId, secret: str, at_ms: int) -> None:
    if check_link(connection, [BACKUP], secret, at_ms) != organiser_id:
        raise ForbiddenError("not-your-backup", Message("organiser.refused.backup"))


def use_backup_link(connection: Connection, organiser_id: PlayerId, secret: str, at_ms: int) -> None:
    use_link(connection, [BACKUP], secret, at_ms)
    log_act(connection, organiser_id, "backup", at_ms)
