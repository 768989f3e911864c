.PHONY: torch train exploit specialist

# PyTorch is a large download, so only these targets install it. Without it, `make test` skips training.
torch: .venv/.torch-installed

train: .venv/.run-installed torch
	$(BIN)/python -m training $(ARGS)

exploit: .venv/.run-installed torch
	$(BIN)/python -m training.exploit $(ARGS)

specialist: .venv/.run-installed torch
	$(BIN)/python -m training.specialist $(ARGS)

# The release that made the shipped weights. Compiling all its modules now would take longer than the rest.
.venv/.torch-installed: | $(BIN)/python
	@echo "Installing PyTorch into .venv. This takes a few minutes, once."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile --constraint requirements/run.txt torch==2.13.0
	@touch $@
