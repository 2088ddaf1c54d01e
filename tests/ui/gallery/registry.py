"""The decorators that put a function in the gallery, under the name `file.function`."""

from functools import wraps

TOURS = {}


def tour(*cases):
    """For a generator that takes the hands, and one of the cases if any are given."""

    def register(walk):
        name = f"{walk.__module__.removeprefix('gallery.')}.{walk.__name__}"
        if not cases:
            TOURS[name] = walk
        for case in cases:
            TOURS[f"{name}.{case}"] = lambda hands, case=case: walk(hands, case)
        return walk

    return register


def stop(*cases):
    """For a plain function, which leaves the window at the screen to be checked."""

    def register(lead):
        @wraps(lead)
        def walk(*arguments):
            lead(*arguments)
            yield lead.__name__

        tour(*cases)(walk)
        return lead

    return register
