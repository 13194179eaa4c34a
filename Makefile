PYTHON ?= python3.10
BOT ?= example_bot
PORT ?= 5005

BIN := $(CURDIR)/.venv/bin
INSTALLED := .venv/.installed
MODEL := $(BOT)/models/bot.tar.gz
SOURCES := $(wildcard $(addprefix $(BOT)/,*.yml *.csv *.tsv *.xlsx *.jsonl data/*))
QUIET := TF_CPP_MIN_LOG_LEVEL=3 SQLALCHEMY_SILENCE_UBER_WARNING=1
CHAT = $(QUIET) "$(BIN)/rasa" shell -m models/bot.tar.gz -i 127.0.0.1 -p $(PORT) --quiet
export RASA_TELEMETRY_ENABLED := false

.PHONY: chat test test-wheel lint setup lock
.DELETE_ON_ERROR:

# rasa shell hangs at the end of piped input, so that is made to end in /stop.
# It is sent twice, since buttons on the screen take the first as a press.
chat: $(MODEL)
	@cd $(BOT) && if [ -t 0 ]; then $(CHAT); else { \
		while IFS= read -r line || [ -n "$$line" ]; do \
			[ "$$line" = /stop ] && break; printf '%s\n' "$$line"; \
		done; echo /stop; echo /stop; } | $(CHAT); fi

test: $(INSTALLED)
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 "$(BIN)/pytest" -q -n 2 --dist loadfile

test-wheel: $(INSTALLED)
	.ci/test-wheel

lint: $(INSTALLED)
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .
	"$(BIN)/mypy"

setup: $(INSTALLED)

lock: $(INSTALLED)
	"$(BIN)/uv" pip compile -q setup.cfg --extra dev --no-header --no-annotate -o requirements.lock

$(INSTALLED): requirements.lock setup.cfg
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info[:2] != (3, 10))' 2>/dev/null || { \
		echo "Rasa 3.6 needs Python 3.10, and '$(PYTHON)' is missing or is another version."; \
		echo "Get it with 'pyenv install 3.10' or 'uv python install 3.10', or from python.org."; \
		echo "If it is not on the PATH, give its place: make $(MAKECMDGOALS) PYTHON=/path/to/python3.10"; \
		exit 1; } >&2
	$(PYTHON) -m venv .venv
	"$(BIN)/pip" install -q uv </dev/null
	"$(BIN)/uv" pip install -q -p .venv --compile-bytecode -c requirements.lock -e '.[dev]' </dev/null
	@touch $@

$(MODEL): $(INSTALLED) $(SOURCES) $(shell find rasa_dua -name '*.py')
	cd $(BOT) && $(QUIET) "$(BIN)/rasa" train --skip-validation --fixed-model-name bot </dev/null
