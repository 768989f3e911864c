"""Three-layer networks, run on a few rows at a time.

A call into BLAS would cost more than the sums do, and LLVM will not keep a tile of them in registers by
itself, so the inner loop is written as vector instructions. LLVM fits those to any processor.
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


def _tile_writer(lanes: int) -> Callable[..., None]:
    """outputs[row:row + 2, tile] = max(floor, inputs[row:row + 2] @ weights[tile] + bias[tile])."""
    vector = ir.VectorType(ir.FloatType(), lanes)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        arrays = [context.make_array(signature.args[i])(context, builder, args[i]) for i in range(4)]
        (inputs, weights, bias, outputs), (row, tile, floor) = arrays, args[4:]
        number = row.type

        def address(array: Any, line: Any, width: Any, column: Any) -> Any:
            return builder.gep(array.data, [builder.add(builder.mul(line, width), column)])

        def as_vector(pointer: Any) -> Any:
            return builder.bitcast(pointer, vector.as_pointer())

        def spread(value: Any) -> Any:
            single = builder.insert_element(vector(None), value, ir.IntType(32)(0))
            return builder.shuffle_vector(single, single, ir.VectorType(ir.IntType(32), lanes)(None))

        depth, in_width, out_width = (builder.extract_value(a.shape, 1) for a in (weights, inputs, outputs))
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
        least = spread(builder.fptrunc(floor, ir.FloatType()))
        for each, total in zip(rows, sums, strict=True):
            result = builder.load(total)
            result = builder.select(builder.fcmp_ordered(">", result, least), result, least)
            builder.store(result, as_vector(address(outputs, each, out_width, column)), align=4)

    def typed(_: Any, inputs: Any, weights: Any, bias: Any, out: Any, row: Any, tile: Any, floor: Any) -> Any:
        return void(inputs, weights, bias, out, row, tile, floor), emit

    return cast(Callable[..., None], intrinsic(typed))


_write_hidden_tile = _tile_writer(LANES)
_write_output_tile = _tile_writer(OUTPUTS)


@kernel
def run_network(network: Network, inputs: Floats, count: int, desk: Any) -> None:
    """Fill `desk.outputs` for the first `count` rows. Every array has an even number of rows."""
    first, second = desk.first_layer, desk.second_layer
    for tile in range(len(network.weights1)):
        for row in range(0, count, _ROWS_AT_ONCE):
            _write_hidden_tile(inputs, network.weights1, network.bias1, first, row, tile, 0.0)
    for tile in range(len(network.weights2)):
        for row in range(0, count, _ROWS_AT_ONCE):
            _write_hidden_tile(first, network.weights2, network.bias2, second, row, tile, 0.0)
    for row in range(0, count, _ROWS_AT_ONCE):
        _write_output_tile(second, network.weights3, network.bias3, desk.outputs, row, 0, _NO_FLOOR)
