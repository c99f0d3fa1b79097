#include "window.hpp"

#include <algorithm>
#include <cfloat>
#include <stdexcept>

namespace shooter {
namespace {

template <class Made>
Made* or_throw(Made* made) {
    if (made == nullptr) throw std::runtime_error{SDL_GetError()};
    return made;
}

void press(Input& input, SDL_Scancode key) {
    input.any_key = true;
    if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_W) input.controls.jump = true;
    if (key == SDL_SCANCODE_P) input.pause = true;
    if (key == SDL_SCANCODE_F5) input.save = true;
    if (key == SDL_SCANCODE_F9) input.load = true;
    if (key == SDL_SCANCODE_ESCAPE) input.quit = true;
}

}  // namespace

Window::Window()
    : window_{or_throw(
          SDL_CreateWindow("Shooter", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720, 0))},
      renderer_{or_throw(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC))} {
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {1280, 720};
    ImGuiStyle& style = ImGui::GetStyle();
    style.AntiAliasedLinesUseTex = false;
    style.Colors[ImGuiCol_WindowBg] = {0.1F, 0.11F, 0.16F, 1};
    style.Colors[ImGuiCol_TableHeaderBg] = {0.17F, 0.2F, 0.28F, 1};

    unsigned char* pixels = nullptr;
    int width = 0;
    int height = 0;
    io.Fonts->GetTexDataAsRGBA32(&pixels, &width, &height);
    font_.reset(or_throw(
        SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height)));
    SDL_UpdateTexture(font_.get(), nullptr, pixels, width * 4);
    SDL_SetTextureBlendMode(font_.get(), SDL_BLENDMODE_BLEND);
}

Input Window::read_input() {
    ImGuiIO& io = ImGui::GetIO();
    Input input;
    bool clicked = false;  // A click may be over within one frame.
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) input.quit = true;
        if (event.type == SDL_KEYDOWN && event.key.repeat == 0) press(input, event.key.keysym.scancode);
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) clicked = true;
        if (event.type == SDL_MOUSEWHEEL) io.MouseWheel += static_cast<float>(event.wheel.y);
    }
    SDL_Point mouse{};
    io.MouseDown[0] = (SDL_GetMouseState(&mouse.x, &mouse.y) & SDL_BUTTON_LMASK) != 0 || clicked;
    io.MousePos = {static_cast<float>(mouse.x), static_cast<float>(mouse.y)};
    if (SDL_GetMouseFocus() != window_.get()) io.MousePos = {-FLT_MAX, -FLT_MAX};

    const Uint8* held = SDL_GetKeyboardState(nullptr);
    input.controls.run = static_cast<float>((held[SDL_SCANCODE_RIGHT] | held[SDL_SCANCODE_D]) -
                                            (held[SDL_SCANCODE_LEFT] | held[SDL_SCANCODE_A]));
    input.controls.fire = held[SDL_SCANCODE_SPACE] != 0;
    input.controls.charm = (held[SDL_SCANCODE_DOWN] | held[SDL_SCANCODE_S]) != 0;
    return input;
}

void Window::begin_frame(float seconds) {
    ImGui::GetIO().DeltaTime = std::max(seconds, 1e-6F);
    ImGui::NewFrame();
    SDL_RenderSetClipRect(renderer_.get(), nullptr);
    SDL_RenderClear(renderer_.get());
}

void Window::end_frame(const std::string& picture) {
    ImGui::Render();
    const ImDrawData& frame = *ImGui::GetDrawData();
    for (int list = 0; list < frame.CmdListsCount; ++list) render(*frame.CmdLists[list]);
    if (!picture.empty()) save_picture(picture);
    SDL_RenderPresent(renderer_.get());
    SDL_Delay(1);  // Not every display makes the line above wait.
}

void Window::render(const ImDrawList& list) {
    constexpr int stride = sizeof(ImDrawVert);
    if (list.VtxBuffer.empty()) return;
    const ImDrawVert& first = list.VtxBuffer[0];
    for (const ImDrawCmd& command : list.CmdBuffer) {
        const auto [left, top, right, bottom] = command.ClipRect;
        const SDL_Rect clip{static_cast<int>(left), static_cast<int>(top), static_cast<int>(right - left),
                            static_cast<int>(bottom - top)};
        if (SDL_RectEmpty(&clip) == SDL_TRUE) continue;
        SDL_RenderSetClipRect(renderer_.get(), &clip);
        SDL_RenderGeometryRaw(renderer_.get(), font_.get(), &first.pos.x, stride,
                              reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x, stride,
                              list.VtxBuffer.Size, list.IdxBuffer.Data + command.IdxOffset,
                              static_cast<int>(command.ElemCount), sizeof(ImDrawIdx));
    }
}

void Window::save_picture(const std::string& file) {
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
    const std::unique_ptr<SDL_Surface, Deleter<SDL_FreeSurface>> image{
        or_throw(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 24, SDL_PIXELFORMAT_BGR24))};
    if (SDL_RenderReadPixels(renderer_.get(), nullptr, SDL_PIXELFORMAT_BGR24, image->pixels, image->pitch) !=
            0 ||
        SDL_SaveBMP(image.get(), file.c_str()) != 0) {
        throw std::runtime_error{SDL_GetError()};
    }
}

}  // namespace shooter
