"""Reads and writes snapshots from docs/formats.md alone, so that tests can alter evidence."""

import gzip

HEAD = b"pmucheck-snapshot 1\n"


class Snapshot:
    def __init__(self, path):
        data = gzip.decompress(path.read_bytes())
        assert data.startswith(HEAD)
        self.facts = {}
        at = len(HEAD)
        while at < len(data):
            end = data.index(b"\n", at)
            state, errno, key_size, size = data[at:end].decode().split()
            start = end + 2 + int(key_size)
            key = data[end + 1:start - 1].decode(errors="surrogateescape")
            self.facts[key] = (state, int(errno), data[start:start + int(size)])
            at = start + int(size) + 1

    def __getitem__(self, key):
        return self.facts[key][2]

    def __setitem__(self, key, value):
        if isinstance(value, (list, tuple)):
            value = " ".join(map(str, value))
        self.facts[key] = ("value", 0, value if isinstance(value, bytes) else str(value).encode())

    def text(self, key):
        return self[key].decode()

    def numbers(self, key):
        return [int(word) for word in self[key].split()]

    def replace(self, key, old, new):
        assert old in self[key]
        self[key] = self[key].replace(old, new)

    def drop(self, prefix):
        assert any(key.startswith(prefix) for key in self.facts), prefix
        self.facts = {key: fact for key, fact in self.facts.items() if not key.startswith(prefix)}

    def absent(self, key):
        self.facts[key] = ("absent", 2, b"")

    def refuse(self, check, errno):
        self.drop(f"seen/{check}/")
        self[f"seen/{check}/refused"] = errno

    def save(self, path):
        parts = [HEAD]
        for key, (state, errno, value) in self.facts.items():
            name = key.encode(errors="surrogateescape")
            parts.append(b"%s %d %d %d\n%s\n%s\n" % (state.encode(), errno, len(name), len(value),
                                                     name, value))
        path.write_bytes(gzip.compress(b"".join(parts), 1))
        return path
