"""Three-layer networks, run on a few rows at a time.

A call into BLAS would cost more than the sums do, and LLVM will not keep a tile of them in registers by
itself, so each layer is written as vector instructions. LLVM fits those to any processor.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np
from llvmlite import ir
from numba import void
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

from ginrummy.kernel.jit import kernel

Floats: TypeAlias = NDArray[np.float32]
Network: TypeAlias = Any

LANES, OUTPUTS = 32, 8
_ROWS_AT_ONCE = 2
_NO_FLOOR = -1e30


def network_type(inputs: int, first: int, second: int) -> np.dtype[np.void]:
    """Each layer's weights are stored as tiles of output columns, in the order in which they are read."""
    return np.dtype(
        [
            ("weights1", "f4", (first // LANES, inputs, LANES)),
            ("bias1", "f4", first),
            ("weights2", "f4", (second // LANES, first, LANES)),
            ("bias2", "f4", second),
            ("weights3", "f4", (1, second, OUTPUTS)),
            ("bias3", "f4", OUTPUTS),
        ],
        align=True,
    )


def _layer_writer(lanes: int, floor: float) -> Callable[..., None]:
    """outputs[:count] = max(floor, inputs[:count] @ weights + bias), a tile of two rows at a time."""
    vector = ir.VectorType(ir.FloatType(), lanes)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        arrays = [context.make_array(signature.args[i])(context, builder, args[i]) for i in range(4)]
        (inputs, weights, bias, outputs), count = arrays, args[4]
        number = count.type

        def address(array: Any, line: Any, width: Any, column: Any) -> Any:
            return builder.gep(array.data, [builder.add(builder.mul(line, width), column)])

        def as_vector(pointer: Any) -> Any:
            return builder.bitcast(pointer, vector.as_pointer())

        def spread(value: Any) -> Any:
            single = builder.insert_element(vector(None), value, ir.IntType(32)(0))
            return builder.shuffle_vector(single, single, ir.VectorType(ir.IntType(32), lanes)(None))

        def write_tile(row: Any, tile: Any) -> None:
            rows = [builder.add(row, number(offset)) for offset in range(_ROWS_AT_ONCE)]
            column = builder.mul(tile, number(lanes))
            start = builder.load(as_vector(builder.gep(bias.data, [column])), align=4)
            sums = [cgutils.alloca_once_value(builder, start) for _ in rows]
            with cgutils.for_range(builder, depth) as loop:
                line = builder.add(builder.mul(tile, depth), loop.index)
                weight = builder.load(as_vector(address(weights, line, number(lanes), number(0))), align=4)
                for each, total in zip(rows, sums, strict=True):
                    value = spread(builder.load(address(inputs, each, in_width, loop.index)))
                    product = builder.fmul(value, weight, flags=["contract"])
                    builder.store(builder.fadd(builder.load(total), product, flags=["contract"]), total)
            for each, total in zip(rows, sums, strict=True):
                result = builder.load(total)
                result = builder.select(builder.fcmp_ordered(">", result, least), result, least)
                builder.store(result, as_vector(address(outputs, each, out_width, column)), align=4)

        depth, in_width, out_width = (builder.extract_value(a.shape, 1) for a in (weights, inputs, outputs))
        least = spread(ir.FloatType()(floor))
        with (
            cgutils.for_range(builder, builder.extract_value(weights.shape, 0)) as tiles,
            cgutils.for_range_slice(builder, number(0), count, number(_ROWS_AT_ONCE)) as (row, _),
        ):
            write_tile(row, tiles.index)

    def typed(_: Any, inputs: Any, weights: Any, bias: Any, out: Any, count: Any) -> Any:
        return void(inputs, weights, bias, out, count), emit

    return cast(Callable[..., None], intrinsic(typed))


_write_hidden_layer = _layer_writer(LANES, 0.0)
_write_output_layer = _layer_writer(OUTPUTS, _NO_FLOOR)


@kernel
def run_network(network: Network, inputs: Floats, count: int, desk: Any) -> None:
    """Fill `desk.outputs` for the first `count` rows. Every array has an even number of rows."""
    first, second = desk.first_layer, desk.second_layer
    _write_hidden_layer(inputs, network.weights1, network.bias1, first, count)
    _write_hidden_layer(first, network.weights2, network.bias2, second, count)
    _write_output_layer(second, network.weights3, network.bias3, desk.outputs, count)
