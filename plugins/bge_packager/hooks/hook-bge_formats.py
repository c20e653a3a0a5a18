"""PyInstaller's hook for the loaders and the default font."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["fontpkg_inter"]
datas = collect_data_files("fontpkg_inter", excludes=["**/*Italic*"])
# The engine's hook adds it again for a game that has glTF models.
excludedimports = ["trimesh"]
