# Training has an environment of its own, so that playing and testing never need PyTorch.
TRAINER := .venv-train/bin/python

.PHONY: train exploit

train: .venv-train/.installed
	$(TRAINER) -m training $(ARGS)

exploit: .venv-train/.installed
	$(TRAINER) -m training.exploit $(ARGS)

.venv-train/.installed: requirements/run.txt pyproject.toml
	@echo "Installing PyTorch into .venv-train. This takes a few minutes, once."
	@test -x $(TRAINER) || $(PYTHON) -m venv .venv-train
	@$(TRAINER) -m pip install --quiet --disable-pip-version-check --requirement $< --editable '.[train]'
	@touch $@
