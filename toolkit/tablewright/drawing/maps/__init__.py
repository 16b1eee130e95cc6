"""A map's `scene` says where everything lies. The `_svg` modules give it its look on a screen."""
