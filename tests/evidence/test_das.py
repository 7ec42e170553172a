"""Transport and DAS against known plans and a planted network."""

import numpy as np
import pytest
import torch
from scipy.special import logsumexp

from decaybench.common.journal import Journal
from decaybench.evidence.explain import das
from decaybench.evidence.explain.das import locate
from decaybench.evidence.explain.patched_runs import Site
from decaybench.evidence.explain.site_selection import BETA, select_sites, transport_plan
from decaybench.runtime.errors import InputError
from support.planted_network import HOMES, PlantedNetwork

OPTIONS = das.DasOptions(dimensions=2, epochs=12, batch_size=32)


def test_one_variable_gives_a_peaked_plan():
    assert transport_plan(np.array([[2.0, 0.3, 1.0, 4.0]]), 0.03)[0, 1] > 0.99


@pytest.mark.slow
@pytest.mark.parametrize("epsilon", [0.003, 0.01, 0.03, 0.1])
def test_the_unbalanced_plan_is_that_of_a_log_domain_iteration(epsilon):
    for seed in range(3):
        costs = np.random.default_rng(seed).uniform(0, 4, (2, 6))
        columns = np.zeros(6)
        for _ in range(1000):
            rows = -np.log(2) - logsumexp(columns - costs / epsilon, axis=1)
            columns = (
                BETA / (BETA + epsilon) * (-np.log(6) - logsumexp(rows[:, None] - costs / epsilon, axis=0))
            )
        expected = np.exp(rows[:, None] + columns - costs / epsilon)
        np.testing.assert_allclose(transport_plan(costs, epsilon), expected, atol=1e-4)


@pytest.mark.slow
def test_the_unbalanced_plan_finds_each_rows_planted_cheap_site():
    for seed in range(40):
        rng = np.random.default_rng(seed)
        costs, planted = rng.uniform(1, 4, (2, 30)), rng.choice(30, 2, replace=False)
        costs[[0, 1], planted] = 0.2
        assert list(transport_plan(costs, 0.03).argmax(axis=1)) == list(planted)


def test_a_faint_site_is_not_inflated_and_reversed_pairs_do_not_cancel():
    wanted = np.array([[1.0, -1, 0], [-1, 1, 0]])
    effects = {Site(0, "a"): 1e-6 * wanted, Site(1, "a"): wanted + np.array([0, 0, 0.5])}
    assert select_sites({"x": wanted}, effects, lambda keys: [0] * len(keys))["sites"] == {
        "x": [Site(1, "a")]
    }
    with pytest.raises(InputError, match="changes no answer"):
        select_sites({"x": 0 * wanted}, effects, lambda keys: [0] * len(keys))


def test_the_identity_subspace_is_the_full_swap():
    network, pairs = PlantedNetwork(), np.arange(50)
    whole, identity = (
        network.swap(HOMES["x"], "x", pairs, mix) for mix in (das.full_swap, das.within(torch.eye(16)))
    )
    torch.testing.assert_close(identity.change, whole.change, atol=1e-4, rtol=0)


@pytest.mark.parametrize("variable", HOMES)
def test_das_finds_the_planted_plane(variable):
    network = PlantedNetwork()
    basis = das.train_basis(network, HOMES[variable], variable, OPTIONS, start=0)
    cosines = torch.linalg.svdvals(network.rotations[variable][:, :2].T @ basis)
    print(variable, cosines)
    assert cosines.min() > 0.9


@pytest.mark.slow
def test_selection_finds_the_planted_sites_and_das_there_matches_das_everywhere(tmp_path):
    found = locate(PlantedNetwork(), OPTIONS, Journal(tmp_path), exhaustive=True)
    assert found["selection"]["sites"] == {variable: [site] for variable, site in HOMES.items()}
    for variable, methods in found["variables"].items():
        accuracy = {name: result["accuracy"]["value"] for name, result in methods.items()}
        print(variable, accuracy, {name: round(result["seconds"], 2) for name, result in methods.items()})
        assert min(methods["das"]["accuracy_by_start"]) > 0.95 and accuracy["das"] == accuracy["every_site"]
        assert accuracy["random_subspace"] < 0.3 and accuracy["random_sites"] < 0.05
        assert (methods["das"]["n_sites"], methods["every_site"]["n_sites"]) == (1, 15)
    assert found["variables"]["x"]["full_swap"]["accuracy"]["value"] < 0.85
