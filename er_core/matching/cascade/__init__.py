"""The default matcher: cheap stages settle easy pairs, and a small transformer reads the rest.

Start at `matcher`, which passes pairs through the stages. `fitting` trains them.
"""
