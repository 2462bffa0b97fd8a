add_library(ticproof_sim OBJECT
    actions.c blocks.c crowd.c damage.c gunfire.c hitscan.c missile.c move.c noise.c overflow.c
    physics.c pickup.c player.c populate.c remains.c rules.c setup.c shortlist.c sight.c sim.c
    slide.c starts.c storage.c thing.c tick.c trace.c usage.c weapon.c
    monsters/attack.c monsters/boss.c monsters/brain.c monsters/hunt.c monsters/vile.c
    monsters/walk.c
    specials/ceiling.c specials/door.c specials/effect.c specials/floor.c specials/lift.c
    specials/light.c specials/line_table.c specials/mover.c specials/neighbours.c
    specials/sector_effects.c specials/teleport.c specials/trigger.c specials/walls.c)
target_link_libraries(ticproof_sim PRIVATE ticproof_base)
target_sources(ticproof_engine PRIVATE $<TARGET_OBJECTS:ticproof_sim>)

# As one unit the compiler can inline across files, without the link times of LTO.
if(CMAKE_BUILD_TYPE STREQUAL "Release")
    set_target_properties(ticproof_sim PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endif()

# Vector loads of fields that were just stored one by one stall, and cost a tenth of the time.
target_compile_options(ticproof_sim PRIVATE -fno-tree-slp-vectorize)
