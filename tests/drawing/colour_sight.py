"""How far apart colours look, also to colour-blind eyes."""

import numpy as np

# In linear RGB, after Machado, Oliveira and Fernandes (2009), at full severity.
EYES = {
    "normal": np.eye(3),
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
_TO_CONES = [[0.4122, 0.5363, 0.0514], [0.2119, 0.6807, 0.1074], [0.0883, 0.2817, 0.6300]]
_TO_OKLAB = [[0.2105, 0.7936, -0.0041], [1.9780, -2.4286, 0.4506], [0.0259, 0.7828, -0.8087]]


def oklab(colour, eyes="normal"):
    rgb = np.array(list(bytes.fromhex(colour[1:]))) / 255
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    return 100 * (_TO_OKLAB @ np.cbrt(_TO_CONES @ np.clip(EYES[eyes] @ linear, 0, 1)))


def distance(one, other, eyes="normal"):
    """In OKLab, where black and white are 100 apart."""
    return np.linalg.norm(oklab(one, eyes) - oklab(other, eyes))
