from setuptools import find_packages, setup

setup(packages=[*find_packages(include=["wotg_desktop*"]), "wotg_desktop.resources"])
