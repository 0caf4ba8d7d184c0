; Faster forms of the kernels' `replaceable` functions, with instructions that LLVM does not find by itself.

declare <16 x i8> @llvm.wasm.swizzle(<16 x i8>, <16 x i8>)
declare <4 x i32> @llvm.wasm.dot(<8 x i16>, <8 x i16>)
declare i32 @llvm.vector.reduce.add.v4i32(<4 x i32>)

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

; The loop is unrolled, and its two arrays then become registers.
define i32 @dot_product(<64 x i16> %one, <64 x i16> %other) alwaysinline {
start:
  %ones = alloca <64 x i16>
  %others = alloca <64 x i16>
  store <64 x i16> %one, ptr %ones
  store <64 x i16> %other, ptr %others
  br label %add
add:
  %index = phi i32 [0, %start], [%next, %add]
  %before = phi <4 x i32> [zeroinitializer, %start], [%sums, %add]
  %one_at = getelementptr <8 x i16>, ptr %ones, i32 %index
  %other_at = getelementptr <8 x i16>, ptr %others, i32 %index
  %one_part = load <8 x i16>, ptr %one_at
  %other_part = load <8 x i16>, ptr %other_at
  %products = call <4 x i32> @llvm.wasm.dot(<8 x i16> %one_part, <8 x i16> %other_part)
  %sums = add <4 x i32> %before, %products
  %next = add i32 %index, 1
  %is_done = icmp eq i32 %next, 8
  br i1 %is_done, label %end, label %add
end:
  %total = call i32 @llvm.vector.reduce.add.v4i32(<4 x i32> %sums)
  ret i32 %total
}
