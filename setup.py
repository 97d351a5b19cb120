"""Build the package from settings.ini, the one place that states its version and requirements."""

from configparser import ConfigParser

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
notebooks = settings["notebooks_requirements"].split()
encoder = settings["encoder_requirements"].split()

setup(
    version=settings["version"],
    description=settings["description"],
    keywords=settings["keywords"].split(),
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].split(),
    extras_require={
        "notebooks": notebooks,
        "encoder": encoder,
        "context": settings["context_requirements"].split(),
        "dev": notebooks + encoder + settings["dev_requirements"].split(),
    },
    entry_points={"console_scripts": settings["console_scripts"].split()},
    packages=find_packages(include=[f"{settings['lib_path']}*"]),
    package_data={"": ["py.typed", "*.pyi", "*.txt"]},
)
