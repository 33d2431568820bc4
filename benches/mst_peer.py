"""What `primrose mst FILE` does, with pandas and SciPy.

SciPy adds parallel edges together and takes 0 as no edge, so the file must have neither.
"""

import sys

import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import minimum_spanning_tree


def main(path: str) -> None:
    edges = pd.read_csv(path)
    numbers, names = pd.factorize(pd.concat([edges["from"], edges["to"]]))
    ends = (numbers[: len(edges)], numbers[len(edges) :])
    graph = coo_array((edges["weight"], ends), shape=(len(names), len(names)))
    tree = minimum_spanning_tree(graph).tocoo()
    table = pd.DataFrame({"from": names[tree.row], "to": names[tree.col], "weight": tree.data})
    sys.stdout.write(table.to_csv(index=False))
    print(f"Total: {tree.sum():.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
