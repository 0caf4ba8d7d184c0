; Faster forms of the kernels' `replaceable` functions, with instructions that LLVM does not find by itself.

declare <16 x i8> @llvm.wasm.swizzle(<16 x i8>, <16 x i8>)

; WebAssembly can reorder the bytes of a vector, but not those of an integer.
define i64 @bytes_reversed(i64 %bits) alwaysinline {
  %pair = insertelement <2 x i64> poison, i64 %bits, i32 0
  %bytes = bitcast <2 x i64> %pair to <16 x i8>
  %turned = call <16 x i8> @llvm.wasm.swizzle(<16 x i8> %bytes, <16 x i8> <
    i8 7, i8 6, i8 5, i8 4, i8 3, i8 2, i8 1, i8 0, i8 7, i8 6, i8 5, i8 4, i8 3, i8 2, i8 1, i8 0>)
  %twice = bitcast <16 x i8> %turned to <2 x i64>
  %result = extractelement <2 x i64> %twice, i32 0
  ret i64 %result
}
