"""One round of PPO, with a critic that sees all four hands."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from statistics import fmean

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from redten.kernel.models import POLICY
from redten.lab.training.muon import optimisers
from redten.lab.training.networks import Critic, Policy
from redten.lab.training.samples import Samples
from redten.lab.training.settings import TrainingSettings

CHUNK = 1024  # decisions at a time on a CPU: what fits the cache is quicker
POLICY_FIGURES = ("entropy", "approx_kl", "clip_fraction")
ENTROPY_SIZE = 0.2  # the advantage that the entropy bonus's gradient is reckoned to be worth
LEAST_KEPT = 0.02  # no decision counts for more than the inverse of this


def lambda_returns(values: Tensor, rewards: Tensor, dones: Tensor, gae_lambda: float) -> Tensor:
    """For games laid end to end, whose only reward comes with their last decision."""
    returns, ahead = [], 0.0
    for value, reward, done in zip(*(reversed(column.tolist()) for column in (values, rewards, dones)), strict=True):
        ahead = reward if done else ahead
        returns.append(ahead)
        ahead += (1 - gae_lambda) * (value - ahead)
    return values.new_tensor(returns[::-1])


def keeping_chances(sizes: Tensor, share: float) -> Tensor:
    """Chances in proportion to the sizes of the decisions' gradients, as far as chances can be, whose mean is `share`.

    Most decisions are all but certain, and teach next to nothing. One that is kept counts for the inverse of its
    chance, so the gradient is on average what it would be from them all.
    """
    chances = sizes
    for _ in range(12):
        sizes = sizes * (share / chances.mean())
        chances = sizes.clamp(LEAST_KEPT, 1)
    return chances


class Learner:
    def __init__(self, policy: Policy, critic: Critic, settings: TrainingSettings) -> None:
        self.policy, self.critic, self.settings = policy.to(settings.device), critic.to(settings.device), settings
        self.optimisers = optimisers(policy.layers, critic.layers)
        self._device = torch.device(settings.device).type
        self._chunk = CHUNK if self._device == "cpu" else settings.minibatch_size
        self._figures: dict[str, list[float]] = defaultdict(list)

    def figures(self) -> dict[str, float]:
        """The means since this was last asked."""
        figures, self._figures = self._figures, defaultdict(list)
        return {name: fmean(values) for name, values in figures.items()}

    def foresee(self, samples: Samples) -> Tensor:
        """The critic's log odds for each decision. No games are being played meanwhile, so it has their cores too."""
        with ThreadPoolExecutor(self.settings.actors + 1) as threads:
            chunks = torch.split(samples.inputs, self._chunk)
            return torch.cat(list(threads.map(torch.no_grad()(self._log_odds), chunks)))

    def learn(self, samples: Samples, foreseen: Tensor, ahead: float) -> None:
        """One pass over the samples, with this share of the training still to come."""
        settings, least = self.settings, samples.fact("least")
        span = samples.fact("most") - least
        values = least + span * foreseen.sigmoid()
        rewards, dones = samples.fact("reward"), samples.fact("done")  # the rewards are Red's
        returns = lambda_returns(values * samples.sign, rewards, dones, settings.gae_lambda) * samples.sign
        advantages = (returns - values) / samples.fact("stake")  # or doubled games would drown the rest
        advantages /= advantages.std()
        self._figures["explained_variance"].append(float(1 - (returns - values).var() / returns.var()))
        shares, ent_coef = ((returns - least) / span).clamp(0, 1), settings.ent_coef * (0.25 + 0.75 * ahead)
        own = samples.fact("slot") == POLICY
        keeping = keeping_chances(own * (1 - samples.chance) * (advantages.abs() + ENTROPY_SIZE), settings.kept)
        order = torch.randperm(len(samples)).to(settings.device)
        for minibatch in order.tensor_split(max(1, len(samples) // settings.minibatch_size)):
            kept = minibatch[torch.bernoulli(keeping[minibatch] * own[minibatch]).bool()]
            sums = samples.chance.new_zeros(len(POLICY_FIGURES))
            for rows in self._cut(kept):
                sums += self._teach_policy(samples[rows], advantages[rows], 1 / keeping[rows], ent_coef)
            for name, figure in zip(POLICY_FIGURES, sums / own[minibatch].sum(), strict=True):
                self._figures[name].append(float(figure))
            for rows in self._cut(minibatch[: round(len(minibatch) * settings.kept)]):
                log_odds = self._log_odds(samples.inputs.index_select(0, rows))
                torch.autograd.backward(binary_cross_entropy_with_logits(log_odds, shares[rows], reduction="sum"))
            for optimiser in self.optimisers:
                optimiser.param_groups[0]["lr"] = settings.learning_rate * ahead
                optimiser.step()
                optimiser.zero_grad()

    def _log_odds(self, inputs: Tensor) -> Tensor:
        with torch.autocast(self._device, torch.bfloat16):
            odds: Tensor = self.critic(inputs)
        return odds

    def _cut(self, rows: Tensor) -> tuple[Tensor, ...]:
        return rows.tensor_split(max(1, len(rows) // self._chunk))

    def _teach_policy(self, batch: Samples, advantages: Tensor, weights: Tensor, ent_coef: float) -> Tensor:
        """Adds to the policy's gradient, and gives the weighted sums of POLICY_FIGURES."""
        with torch.autocast(self._device, torch.bfloat16):
            log_chances: Tensor = self.policy(batch)
        log_ratio = log_chances[batch.chosen] - batch.chance.log()
        ratio, widest = log_ratio.exp(), 1 + self.settings.clip_coef
        clipped = ratio.clamp(1 / widest, widest)
        entropy = torch.zeros_like(ratio).index_add(0, batch.owner, -log_chances.exp() * log_chances)
        gain = torch.min(ratio * advantages, clipped * advantages) + ent_coef * entropy
        torch.autograd.backward(-(gain * weights).sum())
        return (torch.stack([entropy, ratio - 1 - log_ratio, (ratio != clipped).float()]).detach() * weights).sum(1)
