"""The lab, in the browser."""

from litestar.config.app import AppConfig

from shamble.web.services import Services


def install(config: AppConfig, services: Services) -> AppConfig:
    return config
