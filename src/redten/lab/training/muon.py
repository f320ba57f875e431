"""Muon: momentum, made nearly orthogonal before each step. PyTorch's own is 50 times slower on an Arm CPU."""

import torch
from torch import Tensor


def _orthogonal(matrix: Tensor) -> Tensor:
    """Pushes the singular values towards 1, by Keller Jordan's Newton-Schulz polynomial."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T.contiguous()).T
    result: Tensor = (matrix / (matrix.norm() + 1e-7)).bfloat16()
    for _ in range(4):
        gram = result @ result.T
        result = 3.4445 * result + (2.0315 * (gram @ gram) - 4.775 * gram) @ result
    return result.float()


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: list[torch.nn.Parameter], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for matrix in group["params"]:
            momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
            momentum.lerp_(matrix.grad, 0.1)
            size = 0.2 * max(matrix.shape) ** 0.5  # that of an AdamW step, so that one rate serves both
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.sub_(_orthogonal(matrix.grad.lerp(momentum, 0.9)), alpha=group["lr"] * size)


def optimisers(*networks: torch.nn.Sequential) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers' matrices, and AdamW for the biases and the outputs."""
    hidden = [parameter for layers in networks for parameter in layers[:-1].parameters()]
    outputs = [parameter for layers in networks for parameter in layers[-1].parameters()]
    biases = [parameter for parameter in hidden if parameter.dim() == 1]
    matrices = [parameter for parameter in hidden if parameter.dim() == 2]
    return [torch.optim.AdamW(biases + outputs, betas=(0.9, 0.99), fused=True), Muon(matrices, weight_decay=0.03)]
