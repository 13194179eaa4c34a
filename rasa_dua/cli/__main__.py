"""For `torchrun -m rasa_dua.cli`."""

from rasa_dua.cli import app

app(prog_name="rasa-dua")
