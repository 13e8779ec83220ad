"""Results as Markdown tables, ready for docs/benchmarks/."""


def header(title, *columns):
    print(f"\n{title}\n" if title else "")
    row(columns)
    row(["---"] * len(columns))


def row(cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_table(columns, rows):
    header("", *columns)
    for cells in rows:
        row(cells)
