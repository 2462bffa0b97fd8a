#!/bin/bash -eu
# Builds the fuzzers as OSS-Fuzz expects. It sets CC, CXX, CFLAGS, LIB_FUZZING_ENGINE, WORK and OUT.
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$WORK/build

# The engines are C++, so the C++ compiler links them.
cmake -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=None -DBUILD_TESTING=OFF \
    -DTICPROOF_FUZZ_ENGINE="$LIB_FUZZING_ENGINE" -DCMAKE_BUILD_RPATH=\$ORIGIN \
    -DCMAKE_C_LINK_EXECUTABLE="$CXX ${CXXFLAGS:-} <LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>"
cmake --build "$build" --target fuzzers --parallel "$(nproc)"

# The machine that runs the targets lacks these two libraries.
cp -L "$build"/fuzz/{*.so,testgame.wad} "$OUT"
cp -L "$(pkg-config --variable=libdir libxxhash)/libxxhash.so.0" \
    "$(pkg-config --variable=libdir libpng)/libpng16.so.16" "$OUT"
for source in "$root"/fuzz/targets/*.c; do
    name=$(basename "$source" .c)
    cp "$build/fuzz/fuzz_$name" "$OUT"
    find "$root/fuzz" -type f \( -path "*/seeds/$name/*" -o -path "*/findings/$name/*" \) |
        zip -qj "$OUT/fuzz_${name}_seed_corpus.zip" -@
    if [ -f "$root/fuzz/dictionaries/$name.dict" ]; then
        cp "$root/fuzz/dictionaries/$name.dict" "$OUT/fuzz_$name.dict"
    fi
done
