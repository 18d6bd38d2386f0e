"""`check` names a damaged sound, and passes sounds as other programs save them."""

import struct

from support.manual import write_file


def wav(claimed=1000, before=b""):
    form = b"fmt " + struct.pack("<IHHIIHH", 16, 1, 1, 8000, 16000, 2, 16)
    body = b"WAVE" + form + before + b"data" + struct.pack("<I", claimed) + bytes(1000)
    return b"RIFF" + struct.pack("<I", len(body)) + body


OGG_PAGE = b"OggS" + bytes(22) + bytes([2, 255, 45]) + bytes(300)
SOUND = {
    "plain.wav": wav(),
    "piped.wav": wav(claimed=0xFFFFFFFF),
    "counts its header.wav": wav(claimed=1044),
    "odd tag first.WAV": wav(before=b"LIST" + struct.pack("<I", 3) + b"abc\0"),
    "tagged.ogg": OGG_PAGE * 2 + b"TAG" + bytes(125),
    "misnamed.wav": OGG_PAGE,
    "tagged.mp3": b"ID3\4" + bytes(60),
    "bare.mp3": b"\xff\xfb\x90\0" + bytes(60),
    "plain.flac": b"fLaC" + bytes(60),
}
DAMAGED = {
    "half.wav": (wav()[:500], "cut short"),
    "header.wav": (wav()[:30], "cut short"),
    "half.ogg": ((OGG_PAGE * 2)[:-9], "cut short"),
    "empty.flac": (b"", "empty"),
    "page.mp3": (b"<html>Not found</html>", "not a WAV, Ogg Vorbis, FLAC or MP3"),
    "unfetched.wav": (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
}


def test_check_names_each_damaged_sound_and_no_other(cli, tmp_path):
    files = SOUND | {name: contents for name, (contents, _) in DAMAGED.items()}
    write_file(tmp_path, "game.xml", '<game format="1"/>')
    for name, contents in files.items():
        (tmp_path / name).write_bytes(contents)
        level = f'<layout format="1" width="1" height="1" music="{name}"/>'
        write_file(tmp_path, f"levels/{name}.itm", level)

    lines = cli("check", tmp_path, status=1).stderr.splitlines()
    for line, name in zip(lines, sorted(DAMAGED), strict=True):
        assert f'error: "{name}" cannot be played' in line and DAMAGED[name][1] in line


def test_check_names_a_damaged_sound_that_only_lua_plays(cli, tmp_path):
    (tmp_path / "half.wav").write_bytes(wav()[:500])
    (tmp_path / "whole.wav").write_bytes(wav())
    write_file(tmp_path, "game.xml", '<game format="1"/>')
    write_file(tmp_path, "levels/1.itm", '<layout format="1" width="1" height="1"/>')
    write_file(tmp_path, "scripts/tune.lua", "sound.play('whole.wav')\nsound.music('half.wav')")
    bell = '<on event="init">\n\nsound.play("half.wav")</on>'
    write_file(
        tmp_path, "objects/bell.xml", f'<object-def format="1" id="bell">{bell}</object-def>'
    )

    warning = 'warning: "half.wav" cannot be played: the sound is cut short'
    assert cli("check", tmp_path).stderr.splitlines() == [
        f"objects/bell.xml:3: {warning}",
        f"scripts/tune.lua:2: {warning}",
    ]
