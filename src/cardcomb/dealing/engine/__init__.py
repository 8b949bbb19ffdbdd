"""How a question is counted.

A deal is a table of counts with a row for each class of cards and a column for each hand. With
row sums r and column sums c, the number of deals that give a table is the product over its rows
of the multinomial coefficient of that row's split, out of N!/∏c! in all. The engine adds this up
one row at a time, and keeps of the rows behind it only what the question still depends on.

- ``layouts`` makes the table as small as the question allows.
- ``graphs`` holds what is left of the question, simplified so that equal remainders meet.
- ``ordering`` chooses the order of the rows, and ``splits`` lists the ways to deal one.
- ``symmetry`` merges states that differ only in the names of the hands.
- ``totals`` moves long-running totals into ``polynomials``, which GMP adds all at once.
- ``sweeps`` runs through the rows, ``plans`` races several sweeps, and ``budgets`` stops them.
"""
