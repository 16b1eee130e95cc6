"""The one play session and its pages, for the terminal, the studio and a browser alike.

It reads no pack and needs no native library, so that it runs under Pyodide.
"""
