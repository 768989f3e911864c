"""A kernel whose cache is damaged is compiled again, and cached again."""

import sys
from types import ModuleType

import pytest

SOURCE = """
from ginrummy.kernel.jit import kernel

@kernel
def double(number):
    return 2 * number

@kernel
def double_and_one(number):
    return double(number) + 1
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Gives the kernels as a new process would find them."""
    monkeypatch.setattr("numba.config.CACHE_DIR", "")
    monkeypatch.setitem(sys.modules, "sums", ModuleType("sums"))
    (tmp_path / "sums.py").write_text(SOURCE)

    def load():
        module = sys.modules["sums"]
        exec(compile(SOURCE, str(tmp_path / "sums.py"), "exec"), vars(module))
        return module.double_and_one

    return load


@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_cache_file_cut_short_is_compiled_again(load, tmp_path, suffix):
    assert load()(1) == 3
    for spoil in (lambda _: b"", lambda data: data[: len(data) // 2], lambda data: bytes(len(data))):
        files = list(tmp_path.rglob(f"*.{suffix}"))
        assert len(files) == 2
        for file in files:
            file.write_bytes(spoil(file.read_bytes()))
        assert load()(20) == 41
    mended = load()
    assert (mended(2), sum(mended.stats.cache_hits.values())) == (5, 1)
