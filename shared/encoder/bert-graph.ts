/** A BERT encoder as an ONNX graph, from the embeddings of its tokens to their states in the last layer. */
import onnxProto from 'onnx-proto';
import { DIMENSIONS, HEADS, LAYERS } from './model';

const { ModelProto, GraphProto, NodeProto, TensorProto, AttributeProto } = onnxProto.onnx;
const { FLOAT, INT8, UINT8 } = TensorProto.DataType;
const { AttributeType } = AttributeProto;

/** Seven bits: processors without VNNI add pairs of 8-bit products in 16 bits, which eight would overflow. */
const WEIGHT_LEVELS = 63;
const ACTIVATION_LEVELS = 127;
const LAYER_NORM = { name: 'epsilon', type: AttributeType.FLOAT, f: 1e-12 };
const FUSED = 'com.microsoft';
const RESIDUAL = 'SkipLayerNormalization';

type Attribute = onnxProto.onnx.IAttributeProto;

/** `weightOf` gives a tensor of the model by its name in PyTorch. */
export function bertGraph(weightOf: (name: string) => Float32Array): Uint8Array {
  const initializer: onnxProto.onnx.ITensorProto[] = [];
  const node: onnxProto.onnx.INodeProto[] = [];

  function constant(values: Float32Array | Int8Array | Uint8Array, dims = [values.length]): string {
    const name = `constant${initializer.length}`;
    const dataType = values instanceof Float32Array ? FLOAT : values instanceof Int8Array ? INT8 : UINT8;
    initializer.push({
      name,
      dims,
      dataType,
      rawData: new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
    });
    return name;
  }
  function apply(opType: string, input: string[], domain = '', ...attribute: Attribute[]): string {
    const name = `value${node.length}`;
    node.push({ opType, input, output: [name], domain, attribute });
    return name;
  }
  const parameter = (name: string) => constant(weightOf(name));
  const norm = (name: string) => [parameter(`${name}.LayerNorm.weight`), parameter(`${name}.LayerNorm.bias`)];
  const step = constant(Float32Array.of(1 / ACTIVATION_LEVELS), []);
  const zero = constant(Uint8Array.of(128), []);

  /** Each token is rounded on a scale of its own, so that a text's vector does not depend on the others in its batch. */
  function quantised(input: string) {
    const lastAxis = { name: 'axes', type: AttributeType.INTS, ints: [-1] };
    const largest = apply('ReduceMax', [apply('Abs', [input])], '', lastAxis);
    return { largest, bytes: apply('QuantizeLinear', [apply('Div', [input, largest]), step, zero]) };
  }
  /** Without its bias, which the next step adds. */
  function dense({ largest, bytes }: ReturnType<typeof quantised>, name: string): string {
    const outputs = weightOf(`${name}.bias`).length;
    const { levels, scales } = quantiseColumns(weightOf(`${name}.weight`), outputs);
    const inputs = [bytes, constant(levels, [levels.length / outputs, outputs]), step, constant(scales), zero];
    return apply('Mul', [apply('MatMulIntegerToFloat', inputs, FUSED), largest]);
  }
  const addTo = (skipped: string, input: string, name: string) =>
    apply(
      RESIDUAL,
      [dense(quantised(input), `${name}.dense`), skipped, ...norm(name), parameter(`${name}.dense.bias`)],
      FUSED,
      LAYER_NORM,
    );

  let states = apply('LayerNormalization', ['embeddings', ...norm('embeddings')], '', LAYER_NORM);
  for (let i = 0; i < LAYERS; i++) {
    const layer = `encoder.layer.${i}`;
    const input = quantised(states);
    const parts = ['query', 'key', 'value'].map((part) => `${layer}.attention.self.${part}`);
    const biases = constant(Float32Array.from(parts.flatMap((part) => [...weightOf(`${part}.bias`)])));
    const heads = { name: 'num_heads', type: AttributeType.INT, i: HEADS };
    const attention = apply('MultiHeadAttention', [...parts.map((part) => dense(input, part)), biases], FUSED, heads);
    const attended = addTo(states, attention, `${layer}.attention.output`);
    const widening = `${layer}.intermediate.dense`;
    const wide = apply('BiasGelu', [dense(quantised(attended), widening), parameter(`${widening}.bias`)], FUSED);
    states = addTo(attended, wide, `${layer}.output`);
  }
  node.push({ opType: 'Identity', input: [states], output: ['states'] });

  const dim = [{ dimParam: 'texts' }, { dimParam: 'tokens' }, { dimValue: DIMENSIONS }];
  const port = (name: string) => [{ name, type: { tensorType: { elemType: FLOAT, shape: { dim } } } }];
  return ModelProto.encode({
    irVersion: 8,
    opsetImport: [{ version: 17 }, { domain: FUSED, version: 1 }],
    graph: { name: 'encoder', node, initializer, input: port('embeddings'), output: port('states') },
  }).finish();
}

/** A graph that `bertGraph` made, cut after so many layers. A layer has two residual connections, and ends with one. */
export function firstLayers(whole: Uint8Array, layers: number): Uint8Array {
  const model = ModelProto.decode(whole);
  const { node: nodes, initializer: constants } = GraphProto.create(model.graph ?? {});
  const last = nodes.filter(({ opType }) => opType === RESIDUAL)[2 * layers - 1];
  const node = [...nodes.slice(0, nodes.indexOf(last)), NodeProto.create(last)];
  node[node.length - 1].output = ['states'];
  const used = new Set(node.flatMap(({ input }) => input));
  const initializer = constants.filter(({ name }) => used.has(name));
  model.graph = { ...model.graph, node, initializer };
  return ModelProto.encode(model).finish();
}

/** PyTorch has a row for each output, and ONNX a column. Each gets its own scale. */
function quantiseColumns(weights: Float32Array, outputs: number) {
  const inputs = weights.length / outputs;
  const levels = new Int8Array(weights.length);
  const scales = Float32Array.from({ length: outputs }, (_, output) => {
    const own = weights.subarray(output * inputs, (output + 1) * inputs);
    const scale = own.reduce((largest, weight) => Math.max(largest, Math.abs(weight)), 0) / WEIGHT_LEVELS;
    own.forEach((weight, input) => (levels[input * outputs + output] = Math.round(weight / scale)));
    return scale;
  });
  return { levels, scales };
}
