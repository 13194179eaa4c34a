"""Reads every conversation in the tracker store that endpoints.yml names, and writes nothing.

Rasa's stores create databases, tables and indexes when they are built, and rebuild one tracker
a query. So these use a store's own settings and schema, and stream its events as JSON.
"""

import asyncio
import json
from collections.abc import Iterable, Iterator
from inspect import signature
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from rasa.core import tracker_store as stores
from rasa.shared.core.domain import Domain
from rasa.shared.utils.common import class_from_module_path
from rasa.utils.endpoints import EndpointConfig, read_endpoint_config

from rasa_dua.data.exchanges import EVENT_TYPES, Event, Exchange, exchanges_in
from rasa_dua.errors import DUAError

BATCH = 200  # conversations or rows that are fetched at once
_HOW_TO_KEEP = (
    "Rasa then keeps conversations only in memory. Add "
    "`tracker_store: {type: sql, dialect: sqlite, db: rasa.db}` to it and serve the bot, "
    "or give a chat log with --log."
)

Conversations = Iterator[Iterable[Event]]


def stored_conversations(endpoints: Path, since: float | None) -> Iterator[list[Exchange]]:
    """`since` only saves work: earlier messages may still come."""
    if endpoints.suffix.lower() in (".db", ".sqlite", ".sqlite3"):
        raise DUAError(f"'{endpoints}' is a database. Give the endpoints.yml that names it.")
    try:
        config = read_endpoint_config(str(endpoints), "tracker_store")
        if config is None or str(config.type).lower() in ("none", "in_memory"):
            raise DUAError(f"'{endpoints}' names no tracker store. {_HOW_TO_KEEP}")
        read = {"sql": _sql, "redis": _redis, "mongod": _mongo}.get(config.type.lower(), _other)
        for events in read(config, since):
            yield list(exchanges_in(events))
    except DUAError:
        raise
    except Exception as error:  # the drivers' errors share no base class
        cause = " ".join(str(getattr(error, "orig", error)).split()).rstrip(".")
        raise DUAError(
            f"The tracker store of '{endpoints}' cannot be read: {cause} "
            f"({type(error).__name__}). Check its settings, and that the bot has served from it."
        ) from error


def _sql(config: EndpointConfig, since: float | None) -> Conversations:
    table = stores.SQLTrackerStore.SQLEvent
    query = sa.select(table.sender_id, table.data).where(table.type_name.in_(EVENT_TYPES))
    if since is not None:
        recent = sa.select(table.sender_id).where(table.timestamp >= since)
        query = query.where(table.sender_id.in_(recent))
    url = _database_url(config)
    engine = sa.create_engine(url, **stores.create_engine_kwargs(url))
    try:
        with engine.connect() as connection:
            if engine.name == "sqlite":
                yield from _in_short_reads(connection, query)
            else:
                streaming = connection.execution_options(stream_results=True)
                yield from _by_sender(streaming.execute(query.order_by(table.sender_id, table.id)))
    finally:
        engine.dispose()


def _in_short_reads(connection: Any, query: Any) -> Conversations:
    """While SQLite is being read, the bot cannot write to it."""
    table = stores.SQLTrackerStore.SQLEvent
    senders = connection.execute(sa.select(table.sender_id).distinct()).scalars().all()
    for batch in _batches(senders):
        some = query.where(table.sender_id.in_(batch)).order_by(table.sender_id, table.id)
        yield from _by_sender(connection.execute(some).all())


def _by_sender(rows: Iterable[Any]) -> Conversations:
    for _, events in groupby(rows, lambda row: row[0]):
        yield [json.loads(data) for _, data in events]


def _database_url(config: EndpointConfig) -> Any:
    """`login_db` is left out, as it serves only to create the database."""
    get_url = stores.SQLTrackerStore.get_db_url
    names = signature(get_url).parameters.keys() - {"login_db"}
    settings = {name: value for name, value in config.kwargs.items() if name in names}
    url = sa.engine.make_url(get_url(host=config.url, **settings))
    if url.get_backend_name() != "sqlite":
        return url
    path = Path(url.database or "").resolve()
    if not path.is_file():
        raise DUAError(
            f"The tracker store '{path}' does not exist. Correct its `db`, or run this in the "
            "folder where the bot is served."
        )
    return sa.engine.URL.create("sqlite", database=path.as_uri(), query={"mode": "ro", "uri": "1"})


def _redis(config: EndpointConfig, since: float | None) -> Conversations:
    store = stores.RedisTrackerStore(Domain.empty(), host=config.url, **config.kwargs)
    with store.red as redis:
        keys = dict.fromkeys(redis.scan_iter(f"{store.key_prefix}*", BATCH))  # a scan may repeat
        for batch in _batches(keys):
            yield from (json.loads(saved)["events"] for saved in redis.mget(batch) if saved)


class _Mongo(stores.MongoTrackerStore):
    def _ensure_indices(self) -> None:
        """Creates none."""


def _mongo(config: EndpointConfig, since: float | None) -> Conversations:
    store = _Mongo(Domain.empty(), host=config.url, **config.kwargs)
    with store.client:
        yield from (saved["events"] for saved in store.conversations.find({}, ["events"]))


class _Dynamo(stores.DynamoTrackerStore):
    def get_or_create_table(self, table_name: str) -> Any:
        """Creates none."""
        import boto3

        return boto3.resource("dynamodb", region_name=self.region).Table(table_name)


def _other(config: EndpointConfig, since: float | None) -> Conversations:
    """DynamoDB, or a class of the project's own, through the methods that every store has."""
    kind = _Dynamo if config.type.lower() == "dynamo" else class_from_module_path(config.type)
    store = kind(host=config.url, domain=Domain.empty(), **config.kwargs)
    store = stores.AwaitableTrackerStore(store)
    loop = asyncio.new_event_loop()
    try:
        for sender in list(loop.run_until_complete(store.keys())):
            if tracker := loop.run_until_complete(store.retrieve_full_tracker(sender)):
                yield [event.as_dict() for event in tracker.events]
    finally:
        loop.close()


def _batches(keys: Iterable[str]) -> Iterator[list[str]]:
    rest = iter(keys)
    while batch := list(islice(rest, BATCH)):
        yield batch
