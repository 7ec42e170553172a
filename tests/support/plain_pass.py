"""What the engine is held against: one whole sequence, under the model's own masks, with a hook for each edit."""

from contextlib import ExitStack

import numpy as np
import torch

from decaybench import Ablate, BiasAttention, Patch, ShiftPositions, Steer


def plain_pass(model, ids, edits=(), reply=(), temperature=1.0):
    """Every field of a Readout at every position. Edits have arrays of positions, and `reply` is one too."""
    decoder, n_tokens = model.base_model, len(ids)
    found = {"states": {}, "heads": {}, "mlp": {}, "attention": {}}

    def site(part, layer, values):
        values = values.clone()
        for edit in edits:
            if getattr(edit, "layer", None) != layer:
                continue
            if part == "states" and isinstance(edit, Patch):
                values[0, edit.at] += edit.weight * (torch.tensor(edit.states) - values[0, edit.at])
            elif part == "states" and isinstance(edit, Steer):
                values[0, edit.at] += torch.tensor(edit.vector)
            elif isinstance(edit, Ablate) and part == "mlp" == edit.part:
                values[0, edit.at] = torch.tensor(edit.replacement)
            elif isinstance(edit, Ablate) and part == "heads" and edit.part != "mlp":
                heads = values.view(n_tokens, model.config.num_attention_heads, -1)
                heads[edit.at, edit.part] = torch.tensor(edit.replacement)
        found[part][layer] = values
        return values

    def on_input(part, layer):
        return lambda _, inputs: (site(part, layer, inputs[0]), *inputs[1:])

    def on_output(part, layer):
        return lambda _, __, y: (
            (site(part, layer, y[0]), *y[1:]) if isinstance(y, tuple) else site(part, layer, y)
        )

    bias, positions = torch.zeros(n_tokens, n_tokens), torch.arange(n_tokens)
    for edit in edits:
        if isinstance(edit, BiasAttention):
            bias[np.ix_(edit.queries, edit.keys)] += edit.bias
        if isinstance(edit, ShiftPositions):
            positions[edit.start :] += edit.by

    def add_bias(_, inputs, options):
        return inputs, options | {"attention_mask": options["attention_mask"] + bias}

    with ExitStack() as hooks:
        hooks.callback(model.set_attn_implementation, model.config._attn_implementation)
        model.set_attn_implementation("eager")
        for layer, block in enumerate(decoder.layers):
            hooks.enter_context(block.register_forward_pre_hook(on_input("states", layer)))
            if mlp := _child(block, "mlp", "feed_forward"):
                hooks.enter_context(mlp.register_forward_hook(on_output("mlp", layer)))
            if attention := _child(block, "self_attn"):
                projection = _child(attention, "o_proj", "out_proj")
                hooks.enter_context(projection.register_forward_pre_hook(on_input("heads", layer)))
                hooks.enter_context(attention.register_forward_pre_hook(add_bias, with_kwargs=True))
                keep = lambda _, __, y, layer=layer: found["attention"].update({layer: y[1].transpose(1, 2)})  # noqa: E731
                hooks.enter_context(attention.register_forward_hook(keep))
        norm = _child(decoder, "norm", "norm_f", "embedding_norm")
        hooks.enter_context(norm.register_forward_hook(on_output("states", len(decoder.layers))))
        tokens = torch.tensor([ids])
        logits = model(
            tokens, attention_mask=torch.ones_like(tokens), position_ids=positions[None], use_cache=False
        ).logits[0]

    logprobs = (logits.double() / temperature).log_softmax(1)[range(n_tokens - 1), ids[1:]]
    logprobs = torch.cat([torch.tensor([torch.nan]), logprobs])
    outputs = {
        part: torch.cat(list(layers.values())).transpose(0, 1) for part, layers in found.items() if layers
    }
    if "heads" in outputs:
        outputs["heads"] = outputs["heads"].unflatten(2, (model.config.num_attention_heads, -1))
    if len(reply):
        gradients = torch.autograd.grad(logprobs[reply].sum(), list(found["states"].values()))
        outputs["gradients"] = torch.cat(gradients).transpose(0, 1)
    outputs |= {"logits": logits, "token_logprobs": logprobs}
    return {name: values.detach().float().numpy() for name, values in outputs.items()}


def _child(module, *names):
    return next((getattr(module, name) for name in names if hasattr(module, name)), None)


def assert_close(actual, expected, tolerance=2e-4):
    """Relative to the largest value, as small entries of large vectors are mostly rounding."""
    assert np.shape(actual) == np.shape(expected)
    scale = np.nanmax(np.abs(expected), initial=1e-3)
    np.testing.assert_allclose(actual, expected, atol=tolerance * scale, rtol=0)
