"""`rasa-dua replies`"""

from pathlib import Path

import click

from rasa_dua.cli.console import COUNT, PATH, check_new, json_option, logs_argument, show
from rasa_dua.errors import DUAError
from rasa_dua.progress import tell


@click.command()
@logs_argument
@click.option("--out", type=PATH, help="A new file to write. Standard output if left out.")
@click.option(
    "--min-conversations",
    type=COUNT,
    default=3,
    help="How many conversations must share a wording.",
)
@json_option
def replies(
    logs: tuple[Path, ...], out: Path | None, min_conversations: int, as_json: bool
) -> None:
    """Write the replies that recur in chat LOGS as a Rasa responses file, for you to edit."""
    from rasa_dua.data.chat_logs import read_chat_log
    from rasa_dua.data.responses import responses_file
    from rasa_dua.persistence.files import write_text
    from rasa_dua.tasks.next_action.recurring import recurring_replies

    if out:
        check_new(out)  # it may hold edits
    conversations = [turns for path in logs for turns in read_chat_log(path)]
    found = recurring_replies(conversations, min_conversations)
    if not found:
        raise DUAError(
            f"No reply recurs in {min_conversations} conversations of "
            f"{', '.join(map(str, logs))}. Add logs, or lower --min-conversations."
        )
    if out:
        write_text(out, [responses_file(found)])
    if as_json or not out:
        listed = [{"wordings": r.wordings, "conversations": r.conversations} for r in found]
        show({"replies": listed}, as_json, responses_file(found).rstrip("\n"))
    tell(f"{len(found)} replies recur in {len(conversations)} conversations.")
