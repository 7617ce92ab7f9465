"""A row of the table, as report.h prints it."""


def report(measure, figure, unit, target=None, at_least=False):
    row = f"{measure:68} {figure:12.4f} {unit:3}"
    if target is not None:
        ratio = f"{figure / target:6.2f}" if target else " " * 6
        is_met = figure >= target if at_least else figure <= target
        row += f" {'at least' if at_least else 'at most '} {target:<8.4g} {ratio} {'met' if is_met else 'MISSED'}"
    print(row, flush=True)
