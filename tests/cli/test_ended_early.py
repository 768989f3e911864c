import pickle


def test_data_that_ends_too_soon_is_not_passed_off_as_an_abort(run, monkeypatch):
    monkeypatch.setattr("ginrummy.settings.load_settings", lambda *_, **__: pickle.loads(b""))
    ran = run("audit")
    assert ran.status == 2
    assert (
        ran.err == f"A file or stream ended too soon, while {__name__} was reading it (Ran out of input).\n"
    )
