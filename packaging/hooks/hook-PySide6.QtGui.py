"""Takes the place of PyInstaller's hook, which brings every Qt plug-in and all that they load."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

from installers.contents import is_wanted_plugin

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in plugins if is_wanted_plugin(source)]
