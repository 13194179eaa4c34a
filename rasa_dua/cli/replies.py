"""`rasa-dua replies`"""

from pathlib import Path
from typing import Annotated

import typer

from rasa_dua.cli.console import AsJson, Logs, check_new, show
from rasa_dua.errors import DUAError
from rasa_dua.progress import tell


def replies(
    logs: Logs,
    out: Annotated[
        Path | None, typer.Option(help="A new file to write. Standard output if left out.")
    ] = None,
    min_conversations: Annotated[
        int, typer.Option(min=1, help="How many conversations must share a wording.")
    ] = 3,
    as_json: AsJson = False,
) -> None:
    """Write the replies that recur in chat logs as a Rasa responses file, for you to edit."""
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
